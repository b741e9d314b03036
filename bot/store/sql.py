"""A connection, as every module of statements sees it.

Statements are written in what SQLite and PostgreSQL have in common, with `?` for each value.
"""

import logging
import zlib
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import Any, ClassVar, Literal, TypeVar

import msgspec

from bot.model.errors import Damaged, Unreadable
from bot.model.events import Events
from bot.model.location import Location
from bot.model.shards import Shards

log = logging.getLogger(__name__)

T = TypeVar("T")

# Short enough that a player hears of a lock while still looking at the panel.
LOCK_SECONDS = 2

# What decoding raises for a value that is not what was written, or is not there.
GARBLED = (msgspec.DecodeError, UnicodeError, zlib.error, TypeError)


class Sql(ABC):
    """One process's transactions take turns. The locks keep out those of other processes."""

    dialect: ClassVar[Literal["sqlite", "postgres"]]

    def __init__(self, location: Location, events: Events | None) -> None:
        self.location = location
        self.events = events or Events()
        """Told of each table that cannot be read, even one that a list then leaves out."""
        self.damaged_profiles: set[int] = set()
        """The users whose settings are not asked for again: a transaction that meets damage cannot write."""

    @abstractmethod
    async def run(self, statement: str, *values: object) -> list[Any]:
        """Run one statement and return its rows."""

    @abstractmethod
    async def lock_servers(self, ids: str, *values: object) -> None:
        """Until the transaction ends, no other changes a table or tournament in the servers that `ids` finds.

        The process that holds such a server is told of the commit. Outside a transaction, it does nothing.
        """

    @abstractmethod
    async def lock_person(self, user: int) -> None:
        """The same for what is a person's in every server. It is taken before any server's lock."""

    async def column(self, statement: str, *values: object) -> list[Any]:
        return [row[0] for row in await self.run(statement, *values)]

    async def value(self, statement: str, *values: object) -> Any:
        """The first column of the first row, or None."""
        return next(iter(await self.column(statement, *values)), None)

    def through(self, index: str) -> str:
        """After a table's name: read only this index, which damage to the rows has spared."""
        return f"INDEXED BY {index}" if self.dialect == "sqlite" else ""

    @contextmanager
    def reading(self, table_id: str, reason: str) -> Iterator[None]:
        """Blame this one table for a damaged page or a garbled value."""
        try:
            yield
        except (Damaged, *GARBLED) as cause:
            error = Unreadable(
                table_id, Unreadable.ON_A_DAMAGED_PAGE if isinstance(cause, Damaged) else reason
            )
            self.events.publish(error)
            raise error from cause


def among(shards: Shards, server: str = "server_id") -> str:
    """The condition that a server is on one of the shards. With all of them, it reads nothing."""
    if shards.is_all or not shards.numbers:
        return "TRUE" if shards.numbers else "FALSE"
    return f"({server} >> 22) % {shards.count} IN ({', '.join(map(str, sorted(shards.numbers)))})"


def as_json(value: object) -> str:
    return msgspec.json.encode(value).decode()


def readable(rows: Iterable[tuple[str, str]], decode: Callable[[str], T], warning: str) -> list[T]:
    """Decode the body in each row of an id and a body. One that is garbled is left out, with that warning."""
    found = []
    for row_id, body in rows:
        try:
            found.append(decode(body))
        except GARBLED:
            log.warning(warning, row_id)
    return found
