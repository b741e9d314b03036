"""The slash commands in each language that the bot speaks."""

from collections.abc import Iterator
from importlib.resources import files
from typing import TYPE_CHECKING
from zlib import crc32

import discord
from discord import app_commands
from discord.app_commands import TranslationContextLocation as Location

from bot.chat.commands.registry import COMMANDS
from bot.words import _, pgettext
from bot.words.languages import nearest, spoken
from games import CATALOG
from games.core.language import ENGLISH, speaking

if TYPE_CHECKING:
    from babel.messages import Catalog

_COMMAND, _OPTION = "command", "option"
_NAME_RULE = "Lower case, with no spaces, up to 32 letters, and unlike its neighbours' names in any language."


class CommandTranslator(app_commands.Translator):
    def __init__(self) -> None:
        self._languages = {locale: nearest(locale.value) for locale in discord.Locale}

    async def translate(
        self,
        string: app_commands.locale_str,
        locale: discord.Locale,
        context: app_commands.TranslationContextTypes,
    ) -> str | None:
        """None leaves the English."""
        language = self._languages[locale]
        if language == ENGLISH:
            return None
        with speaking(language):
            if context.location in (Location.command_name, Location.group_name):
                text = pgettext(_COMMAND, string.message)
            elif context.location is Location.parameter_name:
                text = pgettext(_OPTION, string.message)
            elif context.location is Location.choice_name and context.data.value in CATALOG:
                text = CATALOG[context.data.value].title
            elif context.location is Location.choice_name and context.data.value in spoken():
                text = string.message
            else:
                text = _(string.message)
        return None if text == string.message else text


def edition() -> dict[str, int]:
    """A checksum of each catalog that the translator may read: the bot's, and the games' for their titles."""
    packages = ["bot", *(type(rules).__module__.rpartition(".")[0] for rules in CATALOG.values())]
    catalogs = {
        f"{package} {language}": files(package).joinpath("words", "locales", language, "messages.mo")
        for package in filter(None, packages)
        for language in spoken()
    }
    return {name: crc32(file.read_bytes()) if file.is_file() else 0 for name, file in catalogs.items()}


def add_command_names(template: "Catalog") -> None:
    """They are the names of functions and their parameters, so no marker finds them in the source."""
    for context, name, owner in _names():
        template.add(name, context=context, auto_comments=[_NAME_RULE, f"/{owner}"])


def _names() -> Iterator[tuple[str, str, str]]:
    for top in COMMANDS:
        for command in (top, *(top.walk_commands() if isinstance(top, app_commands.Group) else ())):
            yield _COMMAND, command.name, command.qualified_name
            for option in command.parameters if isinstance(command, app_commands.Command) else ():
                yield _OPTION, option.display_name, command.qualified_name
