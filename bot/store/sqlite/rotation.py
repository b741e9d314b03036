"""The daily copies: which are kept, and which go when the disk is full."""

import logging
import shutil
import sqlite3
from contextlib import closing
from datetime import date
from pathlib import Path
from threading import Event

from bot.model.errors import DamagedCopy, StoreError
from bot.model.location import backup_folder
from bot.store.sqlite.backups import copy_checked, is_sound
from bot.store.sqlite.errors import explained

log = logging.getLogger(__name__)

DAILY_COPIES = 7
# A copy must not take the last of the disk from the games.
_HEADROOM = 1.1


def rotate(database: Path, today: date, stop: Event | None = None, folder: Path | None = None) -> None:
    """Make today's copy if it is missing and, if it is sound, drop all but the latest seven."""
    folder = backup_folder(database, folder)
    target, if_damaged = folder / f"daily-{today}.db", folder / f"damaged-{today}.db"
    with explained(folder):
        if target.exists():
            return
        folder.mkdir(exist_ok=True)
        for left_by_a_crash in folder.glob("daily-*.partial*"):
            left_by_a_crash.unlink()
        _make_room(database, target, stop)
        try:
            copy_checked(database, target, if_damaged, stop)
        except DamagedCopy:
            for earlier in set(folder.glob("damaged-*.db")) - {if_damaged}:
                earlier.unlink()
            raise
        for old in _oldest_first(target)[:-DAILY_COPIES]:
            if old.name < target.name:
                _drop_other_copies_before(old)
            old.unlink()


def _oldest_first(todays: Path) -> list[Path]:
    """A copy that is dated after today was made under a wrong clock, and counts as older than the rest."""
    copies = todays.parent.glob("daily-????-??-??.db")
    return sorted(copies, key=lambda copy: (copy.name <= todays.name, copy.name))


def _drop_other_copies_before(daily: Path) -> None:
    """They go with the daily copy that followed them: they too hold people who may since have been erased."""
    for pattern in ("before-migration-*", "damaged-*.db"):
        for copy in daily.parent.glob(pattern):
            if copy.stat().st_mtime < daily.stat().st_mtime:
                copy.unlink()


def _make_room(database: Path, target: Path, stop: Event | None) -> None:
    """Delete old copies, but only if that is enough, the database is sound, and a sound copy stays."""
    short = _size(database) * _HEADROOM - shutil.disk_usage(target.parent).free
    if short <= 0:
        return
    copies = _oldest_first(target)
    kept = next((copy for copy in reversed(copies) if is_sound(copy, stop)), None)
    spare = {copy: copy.stat().st_size for copy in copies if copy != kept}
    if sum(spare.values()) < short:
        raise StoreError(f"The disk that holds {target.parent} is full. Free {short / 1e6 + 0.05:.1f} MB.")
    if not is_sound(database, stop):
        raise DamagedCopy(
            f"{database} is damaged, and its disk is too full for a copy. Stop the bot, free some space, "
            f"and restore the newest daily copy in {target.parent}, as the operator's guide describes."
        )
    for copy, size in spare.items():
        if short > 0:
            copy.unlink()
            short -= size
            log.warning("The disk is nearly full, so %s made way for today's backup. Free some space.", copy)


def _size(database: Path) -> int:
    """With the pages that are still in the write-ahead log."""
    with closing(sqlite3.connect(f"{database.absolute().as_uri()}?mode=ro", uri=True)) as connection:
        [pages], [each] = (connection.execute(f"PRAGMA page_{of}").fetchone() for of in ("count", "size"))
    return int(pages * each)
