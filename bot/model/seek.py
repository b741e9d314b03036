"""Someone who is looking for a game."""

from msgspec import Struct


class Seek(Struct, frozen=True):
    game: str
    user: int
    name: str
