"""Copies of the database, made safely while it is in use."""

import asyncio
import sqlite3
from contextlib import closing
from datetime import date
from pathlib import Path

from bot.store.errors import StoreError, explained

DAILY_COPIES = 7


def backup_folder(database: Path) -> Path:
    return database.with_name(f"{database.name}.backups")


async def backup(source: Path, target: Path) -> None:
    """Write a consistent copy as one file. The target is replaced only once the copy is whole."""
    await asyncio.to_thread(_copy, source, target)


async def keep_daily_backups(database: Path, today: date) -> None:
    """Make today's copy if it is missing, and drop all but the latest seven."""
    await asyncio.to_thread(_rotate, database, today)


def _rotate(database: Path, today: date) -> None:
    folder = backup_folder(database)
    target = folder / f"daily-{today.isoformat()}.db"
    with explained(folder):
        if not target.exists():
            _copy(database, target)
            for old in sorted(folder.glob("daily-*.db"))[:-DAILY_COPIES]:
                # A copy from before a migration goes with the daily copy that followed it: it too holds
                # people who may since have asked to be erased.
                for copy in folder.glob("before-migration-*.db"):
                    if copy.stat().st_mtime < old.stat().st_mtime:
                        copy.unlink()
                old.unlink()


def _copy(source: Path, target: Path) -> None:
    if not source.is_file():
        raise StoreError(f"There is no database at {source}. Check THREADTOP_DATABASE.")
    if target.resolve() == source.resolve():
        raise StoreError(f"{target} is the database itself. Give the copy another name.")
    partial = target.with_name(f"{target.name}.partial")
    with explained(target):
        target.parent.mkdir(parents=True, exist_ok=True)
        try:
            partial.unlink(missing_ok=True)
            # A database holds the seeds of running games, so only its owner may read a copy.
            partial.touch(mode=0o600)
            with closing(sqlite3.connect(source)) as original, closing(sqlite3.connect(partial)) as copy:
                with explained(source):
                    original.execute("PRAGMA schema_version")
                original.backup(copy)
                copy.execute("PRAGMA journal_mode = DELETE")
            partial.replace(target)
        finally:
            partial.unlink(missing_ok=True)
