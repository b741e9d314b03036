"""One connection to SQLite. Its statements run in aiosqlite's thread, in the order of asking."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial
from pathlib import Path
from typing import Any, Literal

import aiosqlite

from bot.model.events import Events
from bot.store.sql import LOCK_SECONDS, Sql
from bot.store.sqlite.errors import explained


class Sqlite(Sql):
    dialect = "sqlite"

    def __init__(self, path: Path, connection: aiosqlite.Connection, events: Events | None) -> None:
        super().__init__(path, events)
        self.path = path
        self.connection = connection

    async def run(self, statement: str, *values: object) -> list[Any]:
        try:
            return list(await self.connection.execute_fetchall(statement, values))
        except Exception:
            # Only now, since a turn runs dozens of statements.
            with explained(self.path):
                raise

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[None]:
        try:
            await self.run("BEGIN IMMEDIATE")
            yield
            await self.run("COMMIT")
        except BaseException:
            # A cancelled statement still runs. This is queued behind it, even if it is cancelled too.
            await self.connection.rollback()
            raise

    async def lock_servers(self, ids: str, *values: object) -> None:
        """A transaction has the whole file."""

    async def lock_person(self, user: int) -> None:
        """A transaction has the whole file."""


@asynccontextmanager
async def connected(
    path: Path, mode: Literal["ro", "rw", "rwc"], events: Events | None = None
) -> AsyncIterator[Sqlite]:
    """A connection on which transactions are begun and ended by hand."""
    with explained(path):
        # aiosqlite's `backup` writes to its target from the thread of its source.
        connection = await aiosqlite.connect(
            uri(path, mode), uri=True, timeout=LOCK_SECONDS, isolation_level=None, check_same_thread=False
        )
    # Garbled text then fails where it is decoded, and spoils no other row of the query.
    connection.text_factory = partial(str, encoding="utf-8", errors="surrogateescape")
    try:
        yield Sqlite(path, connection, events)
    finally:
        await connection.close()


def uri(path: Path, mode: str) -> str:
    return f"{path.absolute().as_uri()}?mode={mode}"
