"""Table options: the settings of a game that are chosen before it starts."""

from collections.abc import Mapping, Sequence

from msgspec import Struct

from games.core.errors import BadSetup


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

    def value(self, name: str) -> Value:
        for value in self.values:
            if value.name == name:
                return value
        allowed = ", ".join(value.name for value in self.values)
        raise BadSetup(f"The option {self.name} cannot be {name!r}. Choose one of: {allowed}.")


def settle(options: Sequence[Option], chosen: Mapping[str, str]) -> dict[str, str]:
    """A checked value for every option: the chosen one, or else its default."""
    known = [option.name for option in options]
    for name in chosen:
        if name not in known:
            raise BadSetup(f"There is no option {name!r}. The options are: {', '.join(known) or 'none'}.")
    return {option.name: option.value(chosen.get(option.name, option.default)).name for option in options}
