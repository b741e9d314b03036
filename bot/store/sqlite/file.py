"""The database file: opening it, and its transactions."""

import asyncio
import os
import sqlite3
from collections.abc import AsyncIterator, Iterator
from contextlib import AbstractAsyncContextManager, asynccontextmanager, contextmanager
from pathlib import Path
from threading import Event

from filelock import FileLock, Timeout

from bot.model.errors import StoreError
from bot.model.events import Erased
from bot.model.shards import Shards
from bot.store import tables
from bot.store.arrival import Arrival
from bot.store.backups.copier import Copier
from bot.store.database import Database
from bot.store.sql import LOCK_SECONDS
from bot.store.sqlite import old_log
from bot.store.sqlite.backups import FileCopier, require_sound
from bot.store.sqlite.connection import Sqlite, connected
from bot.store.sqlite.errors import explained
from bot.store.sqlite.migrate import migrate, schema_version

# The first with RETURNING.
_OLDEST_SQLITE = (3, 35)
# Without `fullfsync`, macOS leaves a commit in the drive's own cache.
_SETTINGS = ("fullfsync = ON", "journal_mode = WAL", "synchronous = FULL", "secure_delete = ON")
_EMPTY_THE_LOG = "PRAGMA wal_checkpoint(TRUNCATE)"


class File(Database):
    _writer: Sqlite

    def __init__(self, writer: Sqlite, reader: Sqlite, shards: Shards, backups: Path, is_new: bool) -> None:
        super().__init__(shards, backups, writer.events)
        self._writer, self.reader, self.is_new = writer, reader, is_new

    async def scrub(self) -> None:
        """The write-ahead log still holds them."""
        self.events.publish(Erased())
        async with self.one_statement() as sql:
            await sql.run(_EMPTY_THE_LOG)

    async def finish_scrub(self) -> bool:
        """The log cannot be emptied while anything reads the file."""
        async with self.one_statement() as sql:
            await sql.run("PRAGMA busy_timeout = 0")
            try:
                return not await sql.value(_EMPTY_THE_LOG)
            finally:
                await sql.run(f"PRAGMA busy_timeout = {round(LOCK_SECONDS * 1000)}")

    async def copier(self, now: float, stop: Event) -> Copier:
        return FileCopier(self._writer.path, now, stop)

    def _transaction(self) -> AbstractAsyncContextManager[None]:
        return self._writer.transaction()


@asynccontextmanager
async def open_file(path: Path, backups: Path, arrival: Arrival, shards: Shards) -> AsyncIterator[Database]:
    if not shards.is_all:
        raise StoreError(
            f"{path} is a file, which only one process can use. To share the shards among several, "
            "move it to PostgreSQL with `threadtop transfer`. Otherwise leave out `--shards`."
        )
    with sole_use(path):
        _make_if_missing(path)
        async with connected(path, "rwc") as writer:
            is_new = not await schema_version(writer)
            if not is_new:
                await arrival.require_owner(writer)
            for setting in _SETTINGS:
                await writer.run(f"PRAGMA {setting}")
            await migrate(writer, backups)
            await writer.run("PRAGMA foreign_keys = ON")
            async with writer.transaction():
                await arrival.settle(writer, shards)
            async with connected(path, "ro", writer.events) as reader:
                yield File(writer, reader, shards, backups, is_new)


async def examine(path: Path) -> str:
    _require_recent_sqlite()
    _require_writable(path)
    if not await asyncio.to_thread(path.exists):
        return f"{path} will be made at the first start."
    clear_old_log(path)
    async with connected(path, "ro") as sql:
        version = await schema_version(sql)
        await require_sound(path, "Restore it with `threadtop restore`.")
        if not version:
            return f"{path} is empty, and will be set up at the first start."
        total, unfinished = await tables.count(sql)
        return f"{path} is sound (schema {version}). Tables: {total}, of which {unfinished} unfinished."


def clear_old_log(path: Path) -> None:
    """Before a command reads the file without `sole_use`, which sees to this itself."""
    if old_log.is_left_beside(path):
        with sole_use(path):
            pass


def _make_if_missing(path: Path) -> None:
    with explained(path):
        if not path.exists():
            # It holds the seeds of running games, so only its owner may read it.
            path.touch(mode=0o600)


def _require_writable(path: Path) -> None:
    for place in (path.absolute().parent, path):
        if os.path.exists(place) and not os.access(place, os.W_OK):
            raise StoreError(
                f"This user cannot write to {place}. Allow it, or set THREADTOP_DATABASE to a file elsewhere."
            )
    _require_folder(path)


def _require_folder(path: Path) -> None:
    """A missing folder is never made: after a typo, an empty database would look like every game lost."""
    folder = path.absolute().parent
    if not os.path.exists(folder):
        raise StoreError(f"There is no folder {path.parent}. Make it, or correct THREADTOP_DATABASE.")
    if not folder.is_dir():
        raise StoreError(f"{folder} is not a folder. Check THREADTOP_DATABASE.")


def _require_recent_sqlite() -> None:
    if sqlite3.sqlite_version_info < _OLDEST_SQLITE:
        found, needed = (".".join(map(str, v)) for v in (sqlite3.sqlite_version_info, _OLDEST_SQLITE))
        raise StoreError(
            f"This Python has SQLite {found}, and Threadtop needs {needed} or later. Upgrade the system's "
            "SQLite, or use a Python that brings its own, such as the one from `uv python install`."
        )


@contextmanager
def sole_use(path: Path) -> Iterator[None]:
    """The system frees the lock when the process dies, however it dies."""
    _require_recent_sqlite()
    with explained(path):
        _require_folder(path)
        if path.is_dir() or (path.exists() and not os.access(path, os.R_OK | os.W_OK)):
            raise StoreError(f"Cannot use {path}: it must be a file that this user may read and write.")
        lock = FileLock(f"{path.resolve()}.lock", mode=0o600, thread_local=False)
        try:
            lock.acquire(blocking=False)
        except Timeout:
            raise StoreError(
                f"Another Threadtop is already running on {path}. Stop that one first."
            ) from None
    try:
        if old_log.is_left_beside(path):
            old_log.set_aside(path)
        yield
    finally:
        lock.release()
