"""One connection to SQLite."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path
from typing import Any, Literal

import aiosqlite

from bot.store.errors import explained

# Short enough that a player hears of a locked file while still looking at the panel.
_BUSY_SECONDS = 2.0


class Sql:
    def __init__(self, path: Path, connection: aiosqlite.Connection) -> None:
        self.path = path
        self.connection = connection

    async def run(self, statement: str, *values: object) -> list[Any]:
        """Run one statement and return its rows."""
        with explained(self.path):
            return list(await self.connection.execute_fetchall(statement, values))

    async def column(self, statement: str, *values: object) -> list[Any]:
        return [row[0] for row in await self.run(statement, *values)]

    async def value(self, statement: str, *values: object) -> Any:
        """The first column of the first row, or None."""
        return next(iter(await self.column(statement, *values)), None)


@asynccontextmanager
async def connected(path: Path, mode: Literal["ro", "rw", "rwc"]) -> AsyncIterator[Sql]:
    """A connection on which transactions are begun and ended by hand."""
    with explained(path):
        connection = await aiosqlite.connect(
            _uri(path, mode), uri=True, timeout=_BUSY_SECONDS, isolation_level=None
        )
    try:
        yield Sql(path, connection)
    finally:
        await connection.close()


def _uri(path: Path, mode: str) -> str:
    return f"{path.absolute().as_uri()}?mode={mode}"
