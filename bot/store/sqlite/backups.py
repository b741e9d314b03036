"""Copies of the database, made safely while it is in use."""

import asyncio
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from threading import Event

from bot.model.errors import DamagedCopy, StoreError
from bot.model.location import backup_folder
from bot.store import facts
from bot.store.sqlite.errors import explained

_STEPS_BETWEEN_LOOKS = 100_000


async def backup(source: Path, target: Path) -> None:
    """Write a checked copy as one file. A damaged copy never takes the target's place: it goes beside it."""
    await asyncio.to_thread(copy_checked, source, target, target.with_name(f"{target.name}.damaged"))


def copy_checked(source: Path, target: Path, if_damaged: Path, stop: Event | None = None) -> None:
    """Copy to `target`, or else to `if_damaged` and raise `DamagedCopy`. `stop` cuts the check short."""
    if not source.is_file():
        raise StoreError(f"There is no database at {source}. Check THREADTOP_DATABASE.")
    if source.resolve() in (target.resolve(), if_damaged.resolve()):
        raise StoreError(f"{source} is the database itself. Give the copy another name.")
    with explained(target), _partial(target) as partial:
        _copy(source, partial)
        if is_sound(partial, stop):
            partial.replace(target)
            return
        partial.replace(if_damaged)
    raise DamagedCopy(
        f"{source} is damaged. Its copy is kept as {if_damaged}, and no sound backup was touched. "
        f"Stop the bot, check the disk, and restore the newest daily copy in {backup_folder(source)}, "
        "as the operator's guide describes."
    )


def is_sound(path: Path, stop: Event | None = None) -> bool:
    """Read every page, and compare every index with its table."""
    with closing(sqlite3.connect(f"{path.absolute().as_uri()}?mode=ro", uri=True)) as connection:
        if stop:
            connection.set_progress_handler(stop.is_set, _STEPS_BETWEEN_LOOKS)
        with _passing_over_damage():
            return bool(connection.execute("PRAGMA integrity_check(1)").fetchone()[0] == "ok")
    return False


@contextmanager
def _partial(target: Path) -> Iterator[Path]:
    partial = target.with_name(f"{target.name}.partial")
    target.parent.mkdir(parents=True, exist_ok=True)
    try:
        partial.unlink(missing_ok=True)
        # A database holds the seeds of running games, so only its owner may read a copy.
        partial.touch(mode=0o600)
        yield partial
    finally:
        partial.unlink(missing_ok=True)


def _copy(source: Path, target: Path) -> None:
    """Page by page, so damage does not stop it. The copy is stamped, so that a restore is noticed."""
    with closing(sqlite3.connect(source)) as original, closing(sqlite3.connect(target)) as copy:
        with explained(source):
            [has_schema] = original.execute("PRAGMA user_version").fetchone()
        original.backup(copy)
        with _passing_over_damage():
            copy.execute("PRAGMA journal_mode = DELETE")
            if has_schema:
                stamp = (facts.RESTORED, facts.EVERY_TABLE)
                copy.execute("REPLACE INTO facts (name, value) VALUES (?, ?)", stamp)
                copy.commit()


@contextmanager
def _passing_over_damage() -> Iterator[None]:
    try:
        yield
    except sqlite3.DatabaseError as error:
        if error.sqlite_errorcode & 0xFF not in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB):
            raise
