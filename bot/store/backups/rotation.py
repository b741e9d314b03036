"""The daily copies: which are kept, and which go when the disk is full."""

import logging
import shutil
from contextlib import suppress
from datetime import date
from pathlib import Path

from filelock import FileLock, Timeout

from bot.model.errors import DamagedCopy, StoreError
from bot.model.location import backup_folder
from bot.store.backups.copier import Copier
from bot.store.backups.folder import Copy, copies_in, prepare
from bot.store.sqlite.errors import explained

log = logging.getLogger(__name__)

DAYS_KEPT = 7
# A copy must not take the last of the disk from the games.
_HEADROOM = 1.1


def rotate(copier: Copier, folder: Path, today: date) -> None:
    """Make today's copy if it is missing. Whether or not that works, delete those that are too old."""
    target = folder / f"daily-{today}{copier.suffix}"
    made = None
    with explained(folder):
        try:
            lock = FileLock(prepare(copier.location, folder) / ".lock", mode=0o600)
            # Of the processes that share a folder, the first makes the copy.
            with suppress(Timeout), lock.acquire(blocking=False):
                if not target.exists():
                    _make(copier, target, today)
                    made = target.resolve()
        finally:
            _delete_expired(copier, folder, today, made)


def _make(copier: Copier, target: Path, today: date) -> None:
    if_damaged = target.with_name(f"damaged-{today}{copier.suffix}")
    for left_by_a_crash in target.parent.glob("daily-*.partial*"):
        left_by_a_crash.unlink()
    _make_room(copier, target.parent, today)
    try:
        copier.copy(target, if_damaged)
    except DamagedCopy:
        for earlier in set(target.parent.glob(f"damaged-????-??-??{copier.suffix}")) - {if_damaged}:
            earlier.unlink()
        raise


def _delete_expired(copier: Copier, folder: Path, today: date, made: Path | None) -> None:
    """They hold people who may since have been erased. So do any from before the folder was changed."""
    copies = _oldest_first(today, *{folder, backup_folder(copier.location)})
    if expired := [copy.path for copy in copies if (today - copy.day).days >= DAYS_KEPT]:
        of_unknown_age = [copy.path for copy in copies if copy.day > today]
        kept = made or _newest_sound(copier, copies)
        for path in {*expired, *of_unknown_age} - {kept}:
            path.unlink(missing_ok=True)


def _oldest_first(today: date, *folders: Path) -> list[Copy]:
    """A copy that is dated after today was made under a wrong clock, and counts as older than the rest."""
    copies = (copy for folder in folders for copy in copies_in(folder.resolve()))
    return sorted(set(copies), key=lambda copy: (copy.day <= today, copy))


def _newest_sound(copier: Copier, copies: list[Copy]) -> Path | None:
    backups = [copy.path for copy in reversed(copies) if copy.is_backup]
    own = [path for path in backups if path.suffix == copier.suffix]
    # If none can be shown to be sound, as without pg_restore, the newest is still the best hope.
    return next(filter(copier.is_sound, own), backups[0] if backups else None)


def _make_room(copier: Copier, folder: Path, today: date) -> None:
    """Delete old copies, but only if that is enough, the database is sound, and a sound copy stays."""
    copies = [copy for copy in _oldest_first(today, folder) if copy.path.name.startswith("daily")]
    short = copier.expected_size([copy.path for copy in copies]) * _HEADROOM - shutil.disk_usage(folder).free
    if short <= 0:
        return
    kept = _newest_sound(copier, copies)
    spare = {copy.path: copy.path.stat().st_size for copy in copies if copy.path != kept}
    if sum(spare.values()) < short:
        raise StoreError(f"The disk that holds {folder} is full. Free {short / 1e6 + 0.05:.1f} MB.")
    copier.require_sound_database()
    for path, size in spare.items():
        if short > 0:
            path.unlink()
            short -= size
            log.warning("The disk is nearly full, so %s made way for today's backup. Free some space.", path)
