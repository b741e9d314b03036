"""The folder of a database's copies, and their names."""

import os
import re
from datetime import UTC, date, datetime
from itertools import count
from pathlib import Path
from typing import NamedTuple

from bot.model.errors import StoreError
from bot.model.location import Location, backup_folder
from bot.store.sqlite.errors import explained

_NAME = re.compile(
    r"(?:(?P<kind>daily|damaged|replaced)-(?P<day>\d{4}-\d\d-\d\d)[-\d]*|before-migration-\d+)"
    r"\.(?:db|dump)(?P<rest>|-wal|-shm|\.damaged|\.partial.*)"
)


class Copy(NamedTuple):
    day: date
    written_at: float
    path: Path
    is_backup: bool
    """Not what is kept of a damaged or replaced database."""


def copies_in(folder: Path) -> list[Copy]:
    """The bot's own, oldest first. The operator may keep other files there."""
    found = []
    for path in folder.glob("*"):
        if name := _NAME.fullmatch(path.name):
            try:
                written_at = path.stat().st_mtime
                day = date.fromisoformat(name["day"]) if name["day"] else day_of(written_at)
            except (FileNotFoundError, ValueError):
                continue
            found.append(Copy(day, written_at, path, name["kind"] in ("daily", None) and not name["rest"]))
    return sorted(found)


def day_of(time: float) -> date:
    return datetime.fromtimestamp(time, UTC).date()


def dated_name(folder: Path, stem: str, suffix: str) -> Path:
    """One with the time in UTC, that no file has."""
    name = f"{stem}-{datetime.now(UTC):%Y-%m-%d-%H%M%S}"
    paths = (folder / f"{name}{f'-{number}' if number > 1 else ''}{suffix}" for number in count(1))
    return next(path for path in paths if not path.exists())


def require_usable(location: Location, folder: Path) -> None:
    """Only the default folder is ever made. Another may be missing because its drive is not mounted."""
    place = folder.absolute()
    if folder == backup_folder(location) and not os.path.exists(folder):
        place = place.parent
    if not os.path.isdir(place):
        raise StoreError(f"There is no folder {place}. Mount or make it, or correct THREADTOP_BACKUPS.")
    if not os.access(place, os.W_OK):
        raise StoreError(f"This user cannot write to {place}. Allow it, or set THREADTOP_BACKUPS.")


def prepare(location: Location, folder: Path) -> Path:
    require_usable(location, folder)
    with explained(folder):
        folder.mkdir(mode=0o700, exist_ok=True)
    return folder
