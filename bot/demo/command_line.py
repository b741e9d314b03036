"""A slash command typed on one line, such as `/move b1 c3` or `/away until:back`, and what may come next."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

from discord import AppCommandOptionType as Kind

from bot.words import _
from games.core.phrases import listed

Spec = dict[str, Any]
"""A command or an option, as it is registered with Discord. A `name_localized` is shown in place of its
name, and either can be typed."""
Mentionable = Mapping[Kind, Mapping[str, object]]
"""For options that take a person or a channel, what there is to choose from, by name."""


class Mistyped(Exception):
    """The message is for whoever typed the line."""


class Suggestion(NamedTuple):
    label: str
    detail: str
    line: str
    """What the whole line becomes."""


@dataclass(frozen=True)
class CommandLine:
    name: str
    shown: str
    options: dict[str, Spec]
    typed: dict[str, str]
    """The text given for each option, in the order of the line."""

    def values(self, mentionable: Mentionable) -> dict[str, object]:
        for name, option in self.options.items():
            if option.get("required") and not self.typed.get(name):
                raise Mistyped(
                    _(
                        "Add {option}: to the command. {description}",
                        option=_shown(option),
                        description=_about(option),
                    )
                )
        return {
            name: _value(self.options[name], text, mentionable) for name, text in self.typed.items() if text
        }

    def having(self, option: str, text: str) -> str:
        """The line with that text for that option."""
        pairs = (
            f"{_shown(self.options[name])}:{value}" for name, value in (self.typed | {option: text}).items()
        )
        return " ".join((f"/{self.shown}", *pairs)) + (" " if text else "")

    @property
    def in_hand(self) -> Spec | None:
        """The option that is being typed: the last in the line, or else the first that must be given."""
        if self.typed:
            return self.options[list(self.typed)[-1]]
        return next((each for each in self.options.values() if each.get("required")), None)


def read(line: str, commands: Mapping[str, Spec]) -> CommandLine:
    """Text with no `option:` before it is for the first option that the line does not name."""
    words = line.strip().removeprefix("/").split()
    beginnings = (" ".join(words[:count]).lower() for count in (3, 2, 1))
    names = _by_either_name(commands)
    name = next((names[each] for each in beginnings if each in names), None)
    if name is None:
        raise Mistyped(_("There is no such command here. Type / to see them all."))
    shown = _shown(commands[name], name)
    options = {option["name"]: option for option in commands[name].get("options") or ()}
    rest = " ".join(words[len(name.split()) :])
    option_names = _by_either_name(options)
    labels = "|".join(map(re.escape, option_names))
    unnamed, *parts = re.split(rf"(?i)(?:^| )({labels}):", rest) if options else [rest]
    typed = {
        option_names[label.lower()]: text.strip() for label, text in zip(parts[::2], parts[1::2], strict=True)
    }
    if unnamed:
        first = next((each for each in options if each not in typed), None)
        if first is None:
            raise Mistyped(_("/{command} has no place for “{text}”.", command=shown, text=unnamed))
        typed = {first: unnamed} | typed
    return CommandLine(name, shown, options, typed)


def commands_like(line: str, commands: Mapping[str, Spec]) -> list[Suggestion]:
    text = line.removeprefix("/").lower()
    found = sorted(
        (not (shown.startswith(text) or name.startswith(text)), shown, _about(command))
        for name, command in commands.items()
        if text in (shown := _shown(command, name)) or text in name
    )
    return [Suggestion(f"/{shown}", about, f"/{shown} ") for _rank, shown, about in found]


def options_left(line: CommandLine) -> list[Suggestion]:
    return [
        Suggestion(f"{_shown(option)}:", _about(option), line.having(name, ""))
        for name, option in line.options.items()
        if name not in line.typed
    ]


def choices_like(line: CommandLine, option: Spec, mentionable: Mentionable) -> list[Suggestion]:
    text = _folded(line.typed.get(option["name"], ""))
    return [
        Suggestion(name, "", line.having(option["name"], name))
        for name in _choices(option, mentionable)
        if text in _folded(name) and text != _folded(name)
    ]


def _choices(option: Spec, mentionable: Mentionable) -> Mapping[str, object]:
    """Empty if any text will do."""
    kind = Kind(option["type"])
    if kind is Kind.boolean:
        return {"True": True, "False": False}
    return mentionable.get(kind) or {_shown(each): each["value"] for each in option.get("choices") or ()}


def _value(option: Spec, text: str, mentionable: Mentionable) -> object:
    name, kind, wanted = _shown(option), Kind(option["type"]), _folded(text)
    if choices := _choices(option, mentionable):
        if kind is Kind.boolean:
            wanted = {"yes": "true", "on": "true", "no": "false", "off": "false"}.get(wanted, wanted)
        exact = [value for label, value in choices.items() if wanted in (_folded(label), _folded(str(value)))]
        in_english = [
            each["value"] for each in option.get("choices") or () if wanted == _folded(each["name"])
        ]
        found = exact or in_english or [value for label, value in choices.items() if wanted in _folded(label)]
        if len(found) != 1:
            raise Mistyped(_("For {option}, choose {choices}.", option=name, choices=listed(choices, "or")))
        return found[0]
    if kind in (Kind.integer, Kind.number):
        try:
            return int(text) if kind is Kind.integer else float(text)
        except ValueError:
            raise Mistyped(_("For {option}, type a number, such as 3.", option=name)) from None
    return text


def _by_either_name(specs: Mapping[str, Spec]) -> dict[str, str]:
    return {each: name for name, spec in specs.items() for each in (name, _shown(spec, name))}


def _shown(spec: Spec, name: str = "") -> str:
    return str(spec.get("name_localized") or name or spec["name"])


def _about(spec: Spec) -> str:
    return str(spec.get("description_localized") or spec.get("description", ""))


def _folded(text: str) -> str:
    return text.casefold().lstrip("@#")
