"""Table options: the settings of a game that are chosen before it starts."""

from collections.abc import Mapping, Sequence
from types import MappingProxyType

from msgspec import Struct

from games.core.errors import BadSetup
from games.core.words import _

NO_OPTIONS: Mapping[str, str] = MappingProxyType({})


class Value(Struct, frozen=True):
    """One allowed value of an option. `help` is at most 100 characters."""

    name: str
    label: str
    help: str


class Option(Struct, frozen=True):
    name: str
    label: str
    values: tuple[Value, ...]
    default: str
    retired: tuple[Value, ...] = ()
    """Values that stored games use. They are accepted, but no table is offered them."""

    def value(self, name: str) -> Value:
        for value in (*self.values, *self.retired):
            if value.name == name:
                return value
        allowed = ", ".join(value.name for value in self.values)
        raise BadSetup(
            _(
                "The option {option} cannot be {value}. Choose one of: {allowed}.",
                option=self.name,
                value=repr(name),
                allowed=allowed,
            )
        )


def choosable(options: Sequence[Option], current: Mapping[str, str]) -> list[Option]:
    """Those that offer a value besides the current one."""
    return [option for option in options if any(each.name != current[option.name] for each in option.values)]


def still_offered(options: Sequence[Option], stored: Mapping[str, str]) -> dict[str, str]:
    """Of choices made earlier, those whose option and value an upgrade of the game has not dropped since."""
    known = {(option.name, value.name) for option in options for value in (*option.values, *option.retired)}
    return dict(choice for choice in stored.items() if choice in known)


def settle(options: Sequence[Option], chosen: Mapping[str, str]) -> dict[str, str]:
    """A checked value for every option: the chosen one, or else its default."""
    known = [option.name for option in options]
    for name in chosen:
        if not known:
            raise BadSetup(_("There is no option {option}. This game has no options.", option=repr(name)))
        if name not in known:
            raise BadSetup(
                _(
                    "There is no option {option}. The options are: {known}.",
                    option=repr(name),
                    known=", ".join(known),
                )
            )
    return {option.name: option.value(chosen.get(option.name, option.default)).name for option in options}
