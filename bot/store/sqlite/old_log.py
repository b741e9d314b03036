"""The write-ahead log of a crashed database, when a backup has been copied over that by hand.

SQLite would replay it onto the backup, which undoes the restore or corrupts the file.
"""

import logging
import os
import shutil
from pathlib import Path

from bot.model.location import backup_folder
from bot.store.backups.folder import dated_name, prepare
from bot.store.sqlite import header
from bot.store.sqlite.errors import explained

log = logging.getLogger(__name__)


def beside(database: Path, ending: str) -> Path:
    """SQLite keeps its `-wal` and `-shm` by the file itself, and not by a link to it."""
    return Path(f"{database.resolve()}{ending}")


def is_left_beside(database: Path) -> bool:
    return os.path.isfile(beside(database, "-wal")) and header.is_copy(database)


def set_aside(database: Path) -> None:
    """It goes in the default folder, which is on the same disk and is always swept."""
    with explained(database):
        kept = dated_name(prepare(database, backup_folder(database)), "replaced", ".db-wal")
        beside(database, "-shm").unlink(missing_ok=True)
        shutil.move(beside(database, "-wal"), kept)
    log.warning(
        "%s is a backup, and the log beside it was the old database's. That is now %s.", database, kept
    )
