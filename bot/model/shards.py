"""Which servers are this process's, and what it shares with the processes that have the others."""

from contextlib import AbstractAsyncContextManager, nullcontext
from typing import Protocol

from msgspec import Struct


class Shards(Struct, frozen=True):
    """Some of the `count` parts into which Discord divides a bot's servers."""

    numbers: frozenset[int]
    count: int

    @classmethod
    def all_of(cls, count: int) -> "Shards":
        return cls(frozenset(range(count)), count)

    @property
    def is_all(self) -> bool:
        return len(self.numbers) == self.count

    def number_of(self, server: int) -> int:
        return (server >> 22) % self.count

    def holds(self, server: int) -> bool:
        return self.number_of(server) in self.numbers

    def only(self, *numbers: int) -> "Shards":
        return Shards(frozenset(numbers), self.count)


SOLE = Shards.all_of(1)


class Heartbeat(Struct):
    """What a shard last wrote down about itself."""

    alive_at: float
    is_online: bool = False
    doubt: float = 0.0
    """For how many more seconds of running the date is not trusted."""
    was_set_back: bool = False
    """Whether its stored alarms may be later than they should be."""


class Peers(Protocol):
    """The other processes on this database."""

    def one_at_a_time(self, name: str) -> AbstractAsyncContextManager[object]:
        """Wait until no other process is doing what has that name, and keep them waiting meanwhile."""

    async def reserve(self, name: str, seconds: float) -> float:
        """Take that long on a timetable that all share. Returns the seconds until the slot begins."""

    async def is_running(self, shard: int) -> bool:
        """Whether any process holds that shard."""


class NoPeers:
    """For a process that holds every shard."""

    def one_at_a_time(self, name: str) -> AbstractAsyncContextManager[object]:
        return nullcontext()

    async def reserve(self, name: str, seconds: float) -> float:
        return 0

    async def is_running(self, shard: int) -> bool:
        return True


class Health(Struct, frozen=True):
    """Of this process's shards. What waits for a parked table or an absent server is not counted."""

    outbox_depth: int
    outbox_age: float
    set_aside: int
