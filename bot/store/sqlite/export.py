"""Reading a whole file, to move it elsewhere."""

import asyncio
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from pathlib import Path
from typing import Any

from bot.model.errors import StoreError
from bot.store.sqlite.backups import require_sound
from bot.store.sqlite.connection import Sqlite, connected
from bot.store.sqlite.errors import explained
from bot.store.sqlite.file import sole_use
from bot.store.sqlite.migrate import schema_version, upgraded

_ROWS_AT_ONCE = 2000


@asynccontextmanager
async def at_rest(path: Path) -> AsyncIterator[Sqlite]:
    """The file at today's schema, with every bot kept out. It is left as it is."""
    if not await asyncio.to_thread(path.is_file):
        raise StoreError(f"There is no database at {path}. Check its name.")
    with sole_use(path):
        async with connected(path, "ro") as original:
            if not await schema_version(original):
                raise StoreError(f"{path} is empty, so there is nothing to move. Check its name.")
            await require_sound(path, "Move a backup instead.")
            async with upgraded(original) as sql:
                yield sql


async def rows_of(sql: Sqlite, table: str, columns: Sequence[str]) -> AsyncIterator[list[Any]]:
    """In lots, so that a large file needs little memory."""
    with explained(sql.path):
        async with sql.connection.execute(f"SELECT {', '.join(columns)} FROM {table}") as cursor:
            while rows := list(await cursor.fetchmany(_ROWS_AT_ONCE)):
                yield rows
