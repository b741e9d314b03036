"""One connection to SQLite."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial
from pathlib import Path
from typing import Any, Literal

import aiosqlite

from bot.store.sql import LOCK_SECONDS, Sql
from bot.store.sqlite.errors import explained


class Sqlite(Sql):
    dialect = "sqlite"

    def __init__(self, path: Path, connection: aiosqlite.Connection) -> None:
        super().__init__(path)
        self.path = path
        self.connection = connection

    async def run(self, statement: str, *values: object) -> list[Any]:
        with explained(self.path):
            return list(await self.connection.execute_fetchall(statement, values))

    async def lock_servers(self, ids: str, *values: object) -> None:
        """A transaction has the whole file."""

    async def lock_person(self, user: int) -> None:
        """A transaction has the whole file."""


@asynccontextmanager
async def connected(path: Path, mode: Literal["ro", "rw", "rwc"]) -> AsyncIterator[Sqlite]:
    """A connection on which transactions are begun and ended by hand."""
    with explained(path):
        connection = await aiosqlite.connect(
            _uri(path, mode), uri=True, timeout=LOCK_SECONDS, isolation_level=None
        )
    # Garbled text then fails where it is decoded, and spoils no other row of the query.
    connection.text_factory = partial(str, encoding="utf-8", errors="surrogateescape")
    try:
        yield Sqlite(path, connection)
    finally:
        await connection.close()


def _uri(path: Path, mode: str) -> str:
    return f"{path.absolute().as_uri()}?mode={mode}"
