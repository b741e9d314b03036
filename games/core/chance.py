"""The only source of randomness in a game."""

from collections.abc import Iterable, Sequence
from hashlib import sha256
from typing import TypeVar

T = TypeVar("T")

Draw = tuple[int, int]
"""One draw: how many outcomes there were, and which one came up, from 0."""


class Chance:
    """A hash stream over a seed, the same on every machine and Python version.

    Draw number `k` among `n` outcomes is SHA-256(seed + k as 8 big-endian bytes), as a big-endian
    number, modulo `n`. Stored games depend on this, so it never changes.
    """

    def __init__(self, seed: bytes, drawn: int = 0) -> None:
        self._seed = seed
        self.drawn = drawn
        """How many draws the stream has given, those before this object was made included."""
        self.draws: list[Draw] = []
        """The draws made through this object."""

    def below(self, outcomes: int) -> int:
        """A number from 0 to `outcomes - 1`. It counts as a draw even when there is one outcome."""
        if outcomes < 1:
            raise ValueError("There is nothing to draw from.")
        result = self._outcome(outcomes)
        self.drawn += 1
        self.draws.append((outcomes, result))
        return result

    def pick(self, pool: Sequence[T]) -> T:
        """One item of the pool, each as likely as any other."""
        return pool[self.below(len(pool))]

    def shuffled(self, items: Iterable[T]) -> list[T]:
        """The items in a random order."""
        pool = list(items)
        return [pool.pop(self.below(len(pool))) for _ in range(len(pool))]

    def _outcome(self, outcomes: int) -> int:
        digest = sha256(self._seed + self.drawn.to_bytes(8, "big")).digest()
        return int.from_bytes(digest, "big") % outcomes


def fingerprint(seed: bytes) -> str:
    """The hash that is on show during a game, which the seed must match at the end."""
    return sha256(seed).hexdigest()
