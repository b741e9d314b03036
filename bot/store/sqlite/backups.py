"""Copies of the file."""

import asyncio
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from threading import Event

from bot.model.errors import DamagedCopy, StoreError
from bot.store import metadata
from bot.store.backups.copier import Copier
from bot.store.sql import as_json
from bot.store.sqlite import header
from bot.store.sqlite.connection import uri
from bot.store.sqlite.errors import explained
from bot.store.stamps import Stamp

_STEPS_BETWEEN_LOOKS = 100_000


class FileCopier(Copier):
    suffix = ".db"
    location: Path

    def __init__(self, database: Path, now: float | None = None, stop: Event | None = None) -> None:
        """Without `now`, a copy counts as made at the database's last heartbeat."""
        super().__init__(database, stop)
        self._now = now

    def write(self, target: Path) -> None:
        write_stamped(uri(self.location, "rw"), target, self._now)

    def is_sound(self, copy: Path) -> bool:
        return is_sound(copy, self.stop)

    def is_backup(self, file: Path) -> bool:
        if header.is_copy(file):
            with explained(file), closing(_reading(file, "ro&immutable=1")) as copy, passing_over_damage():
                return _is_stamped(copy)
        return False

    def expected_size(self, earlier: list[Path]) -> int:
        """With the pages that are still in the write-ahead log."""
        with closing(_reading(self.location)) as connection:
            [pages], [each] = (connection.execute(f"PRAGMA page_{of}").fetchone() for of in ("count", "size"))
        return int(pages * each)

    def require_sound_database(self) -> None:
        if not self.is_sound(self.location):
            raise DamagedCopy(
                f"{self.location} is damaged, and the disk is too full for a copy. Stop the bot, free some "
                "space, and restore the newest daily copy with `threadtop restore`."
            )


def is_sound(path: Path, stop: Event | None = None) -> bool:
    """Read every page, and compare every index with its table."""
    with closing(_reading(path)) as connection:
        if stop:
            connection.set_progress_handler(stop.is_set, _STEPS_BETWEEN_LOOKS)
        with passing_over_damage():
            return bool(connection.execute("PRAGMA integrity_check(1)").fetchone()[0] == "ok")
    return False


async def require_sound(path: Path, advice: str) -> None:
    with explained(path):
        if not await asyncio.to_thread(is_sound, path):
            raise StoreError(f"{path} is damaged. {advice}")


def write_stamped(source_uri: str, target: Path, now: float | None) -> None:
    """Page by page, so damage does not stop it."""
    with closing(sqlite3.connect(source_uri, uri=True)) as original, closing(sqlite3.connect(target)) as copy:
        [schema] = original.execute("PRAGMA user_version").fetchone()
        copy.execute("PRAGMA fullfsync = ON")
        original.backup(copy)
        with passing_over_damage():
            copy.execute("PRAGMA journal_mode = DELETE")
            if schema:
                _stamp(copy, schema, now)
                copy.commit()


def _stamp(copy: sqlite3.Connection, schema: int, now: float | None) -> None:
    """So that a restore is noticed. The copy of a copy is as old as that."""
    stamped = {metadata.RESTORED: metadata.EVERY_TABLE}
    if not _is_stamped(copy):
        stamped |= {metadata.STAMP: "", metadata.COPIED_AT: str(now or 0)}
    if schema == 1:
        [alive_at] = copy.execute("SELECT total(value) FROM facts WHERE name = 'alive_at'").fetchone()
        running = copy.execute("SELECT id FROM tables WHERE is_open AND id IN (SELECT table_id FROM log)")
        stamped[metadata.STAMP] = as_json(Stamp(alive_at, [table_id for [table_id] in running]))
    copy.executemany("REPLACE INTO facts (name, value) VALUES (?, ?)", stamped.items())


def _is_stamped(copy: sqlite3.Connection) -> bool:
    stamp = (metadata.RESTORED, metadata.EVERY_TABLE)
    return bool(copy.execute("SELECT 1 FROM facts WHERE name = ? AND value = ?", stamp).fetchone())


def _reading(path: Path, mode: str = "ro") -> sqlite3.Connection:
    return sqlite3.connect(uri(path, mode), uri=True)


@contextmanager
def passing_over_damage() -> Iterator[None]:
    try:
        yield
    except sqlite3.DatabaseError as error:
        if error.sqlite_errorcode & 0xFF not in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB):
            raise
