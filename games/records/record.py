"""The record of a whole game."""

from msgspec import Struct

from games.core.steps import Opening, Step


class Record(Struct, frozen=True):
    opening: Opening
    seed: bytes
    names: tuple[str, ...]
    steps: tuple[Step, ...]
    """Moves and departures in order, without those that were undone."""
    is_agreed_draw: bool = False
    """Whether the sides agreed to a draw after the last step."""
