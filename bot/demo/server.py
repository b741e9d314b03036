"""The demo's Discord server: its people and channels, and what a person can do there."""

import secrets
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any

import discord
import simcord
from discord import AppCommandOptionType as Kind

from bot.demo import command_line
from bot.demo.command_line import CommandLine, Mentionable, Mistyped, Spec, Suggestion
from bot.demo.simulator import Message, Simulator
from bot.words import _
from bot.workers.queues import Idle
from games.core.language import ENGLISH

NAME = "Threadtop"
MODERATOR = "Mo"
PEOPLE = ("Ann", "Bo", "Cy", "Di", MODERATOR)
LONGEST_LINE = 2000
_MODERATING = discord.Permissions(manage_guild=True, manage_threads=True, manage_events=True)


class Server:
    def __init__(self, make_bot: Callable[[Idle], discord.Client]) -> None:
        self.discord = Simulator(make_bot, NAME)
        # A kept database knows these by id, and an id comes from the order of creation. Add only at the end.
        self.guild = self.discord.create_guild(NAME)
        self.games = self.guild.create_text_channel("games")
        moderators = self.guild.create_role("Moderator", permissions=_MODERATING)
        self.people: dict[str, simcord.MemberActor] = {}
        self.dms: dict[str, simcord.ChannelHandle] = {}
        for name in PEOPLE:
            user = self.discord.create_user(name)
            self.people[name] = self.guild.add_member(user, roles=[moderators] if name == MODERATOR else [])
            self.dms[name] = user.dm_channel
        self.language = ENGLISH
        self.read_up_to: dict[str, dict[int, int]] = {name: {} for name in PEOPLE}
        """For each person and channel, the last message that they have seen."""
        self.forms: dict[tuple[str, str], simcord.InteractionResult] = {}
        """For each person and form, the press that last opened it."""
        self.secret = secrets.token_urlsafe(16)
        """What a browser must know to be let in."""

    def speak(self, language: str) -> None:
        self.discord.set_locale(_locale(language))
        self.language = language

    def threads(self, person: str) -> list[simcord.ChannelHandle]:
        """Those that the person may read."""
        return [each for each in self.games.threads if self.discord.can_read(each.id, self.people[person].id)]

    def channels(self, person: str) -> list[simcord.ChannelHandle]:
        """The channel, its threads from the newest, and the person's DM."""
        return [self.games, *reversed(self.threads(person)), self.dms[person]]

    def visit(self, person: str, channel: int | None = None) -> "Visit":
        """A channel that is gone, closed to them or someone else's DM gives the nearest thing to it."""
        if any(channel == dm.id for dm in self.dms.values()):
            return Visit(self, person, self.dms[person])
        return Visit(
            self, person, next((each for each in self.threads(person) if each.id == channel), self.games)
        )


def _locale(language: str) -> discord.Locale:
    """What Discord would report for a language: Spanish is es-ES before it is es-419."""
    found = [each for each in discord.Locale if language in (each.value, each.value.split("-")[0])]
    found.sort(key=lambda each: not each.value.endswith(language.upper()))
    return found[0] if found else discord.Locale.american_english


def _changed() -> Mistyped:
    return Mistyped(_("That message has just changed. Look again."))


@dataclass(frozen=True)
class Visit:
    """One person in one channel."""

    server: Server
    name: str
    channel: simcord.ChannelHandle

    @property
    def member(self) -> simcord.MemberActor:
        return self.server.people[self.name]

    @property
    def is_dm(self) -> bool:
        return self.channel.id == self.server.dms[self.name].id

    @property
    def messages(self) -> list[Message]:
        return self.server.discord.messages(self.channel.id, self.member.id)

    @property
    def commands(self) -> dict[str, Spec]:
        return self.server.discord.commands(self.channel.id, self.member.id)

    @property
    def unread(self) -> list[Message]:
        last = self.server.read_up_to[self.name].get(self.channel.id, 0)
        return [each for each in self.messages if each.id > last and each.author_id != self.member.id]

    def mark_read(self) -> None:
        if unread := self.unread:
            self.server.read_up_to[self.name][self.channel.id] = unread[-1].id

    async def press(
        self, message: int, control: str, values: list[str] | None = None
    ) -> dict[str, Any] | None:
        """Press a button or, with `values`, pick from a menu. Returns the form that this opens, if any."""
        with suppress(simcord.SetupError):
            for found in (self.server.discord.handle(each) for each in self.messages if each.id == message):
                if values is None:
                    result = await self._actor.click(found, custom_id=control)
                else:
                    result = await self._actor.select(found, values, custom_id=control)
                if result.modal:
                    self.server.forms[self.name, result.modal["custom_id"]] = result
                return result.modal
        raise _changed()

    async def submit(self, form: str, values: dict[str, str]) -> None:
        try:
            await self._actor.submit_modal(self.server.forms[self.name, form], values)
        except (KeyError, simcord.SetupError):
            raise _changed() from None

    async def send(self, text: str) -> None:
        """Run a line that begins with a slash, and post any other."""
        text = text.strip()
        if not 0 < len(text) <= LONGEST_LINE:
            raise Mistyped(_("A message takes from 1 to {most} characters.", most=LONGEST_LINE))
        if text.startswith("/"):
            await self._run(command_line.read(text, self.commands))
        elif self.is_dm:
            await self.member.send_dm(text)
        else:
            await self.member.send(self.channel, text)

    async def suggestions(self, text: str) -> list[Suggestion]:
        """Ways to go on with a line that begins with a slash."""
        try:
            line = command_line.read(text, self.commands)
        except Mistyped:
            return command_line.commands_like(text, self.commands)
        if text.lower() in (f"/{line.name}", f"/{line.shown}"):
            return command_line.commands_like(text, self.commands)
        option = line.in_hand
        if option is None:
            return command_line.options_left(line)
        if option.get("autocomplete"):
            found = await self._ask_the_bot(line, option["name"])
        else:
            found = command_line.choices_like(line, option, self._mentionable)
        is_given = line.typed.get(option["name"]) and text.endswith(" ")
        return found + (command_line.options_left(line) if is_given else [])

    @property
    def _actor(self) -> simcord.UserHandle | simcord.MemberActor:
        return self.member.user if self.is_dm else self.member

    @property
    def _mentionable(self) -> Mentionable:
        return {Kind.user: self.server.people, Kind.channel: {"games": self.server.games}}

    async def _run(self, line: CommandLine) -> None:
        values = line.values(self._mentionable)
        try:
            if self.is_dm:
                await self.member.user.slash(line.name, **values)
            else:
                await self.member.slash(self.channel, line.name, **values)
        except simcord.SetupError as error:
            raise Mistyped(str(error)) from None

    async def _ask_the_bot(self, line: CommandLine, option: str) -> list[Suggestion]:
        text = line.typed.get(option, "")
        others = {
            name: each for name, each in line.options.items() if line.typed.get(name) and name != option
        }
        try:
            rest = replace(line, options=others, typed={name: line.typed[name] for name in others})
            filled = rest.values(self._mentionable)
            if self.is_dm:
                found = await self.member.user.autocomplete(line.name, option, text, **filled)
            else:
                found = await self.member.autocomplete(self.channel, line.name, option, text, **filled)
        except (Mistyped, simcord.SetupError):
            return []
        return [
            Suggestion(each["name"], "", line.having(option, str(each["value"])))
            for each in found
            if each["value"] != text
        ]
