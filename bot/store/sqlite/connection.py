"""One connection to SQLite.

A trip to its thread costs ten times what most statements do. So only those that wait for the disk or a lock
go there. A read, or a write inside a transaction, mostly finds its pages in memory, and runs in the loop.
"""

import sqlite3
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial
from pathlib import Path
from typing import Any, Literal

import aiosqlite

from bot.store.sql import LOCK_SECONDS, Sql
from bot.store.sqlite.errors import explained

_SLOW_SECONDS = 0.2
_WARY_SECONDS = 60
"""After a slow statement, all go to the thread for this long, so a slow disk seldom holds up the loop."""
_ROWS_AT_ONCE = 64


class Sqlite(Sql):
    dialect = "sqlite"

    def __init__(self, path: Path, direct: sqlite3.Connection) -> None:
        super().__init__(path)
        self.path = path
        self.connection = aiosqlite.Connection(lambda: direct, _ROWS_AT_ONCE)
        self._direct = direct
        self._in_thread = 0
        self._wary_until = 0.0

    async def run(self, statement: str, *values: object) -> list[Any]:
        try:
            began = time.perf_counter()
            if self._in_thread or began < self._wary_until or self._may_wait(statement):
                return await self._run_in_thread(statement, values)
            rows = self._direct.execute(statement, values).fetchall()
            if (ended := time.perf_counter()) - began > _SLOW_SECONDS:
                self._wary_until = ended + _WARY_SECONDS
            return rows
        except Exception:
            with explained(self.path):
                raise

    async def begin(self) -> None:
        """Take the file's lock. Only if another program holds it is there anything to wait for."""
        if not (self._in_thread or time.perf_counter() < self._wary_until):
            self._direct.execute("PRAGMA busy_timeout = 0")
            try:
                self._direct.execute("BEGIN IMMEDIATE")
                return
            except sqlite3.Error:
                pass  # The next attempt waits, and explains.
            finally:
                self._direct.execute(f"PRAGMA busy_timeout = {round(LOCK_SECONDS * 1000)}")
        await self.run("BEGIN IMMEDIATE")

    def _may_wait(self, statement: str) -> bool:
        is_read = statement.lstrip().startswith("SELECT")
        return statement == "COMMIT" or not (self._direct.in_transaction or is_read)

    async def _run_in_thread(self, statement: str, values: tuple[object, ...]) -> list[Any]:
        self._in_thread += 1
        try:
            return list(await self.connection.execute_fetchall(statement, values))
        finally:
            self._in_thread -= 1

    async def lock_servers(self, ids: str, *values: object) -> None:
        """A transaction has the whole file."""

    async def lock_person(self, user: int) -> None:
        """A transaction has the whole file."""


@asynccontextmanager
async def connected(path: Path, mode: Literal["ro", "rw", "rwc"]) -> AsyncIterator[Sqlite]:
    """A connection on which transactions are begun and ended by hand."""
    with explained(path):
        direct = sqlite3.connect(
            uri(path, mode), uri=True, timeout=LOCK_SECONDS, isolation_level=None, check_same_thread=False
        )
    # Garbled text then fails where it is decoded, and spoils no other row of the query.
    direct.text_factory = partial(str, encoding="utf-8", errors="surrogateescape")
    sql = Sqlite(path, direct)
    async with sql.connection:
        yield sql


def uri(path: Path, mode: str) -> str:
    return f"{path.absolute().as_uri()}?mode={mode}"
