"""Saying what is wrong with the file or the disk."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from bot.model.errors import Damaged, StoreError


@contextmanager
def explained(path: Path) -> Iterator[None]:
    """Turn trouble with the file or the disk into a `StoreError`. Mistakes in our SQL stay what they are."""
    try:
        yield
    except OSError as error:
        raise StoreError(f"Cannot use {path}: {error.strerror or error}.") from error
    except sqlite3.Error as error:
        match getattr(error, "sqlite_errorcode", 0) & 0xFF:
            case sqlite3.SQLITE_NOTADB:
                raise not_ours(path) from error
            case sqlite3.SQLITE_CORRUPT:
                raise Damaged(f"{path} is damaged. Restore it from a backup.") from error
            case sqlite3.SQLITE_FULL:
                raise StoreError(f"The disk that holds {path} is full. Free some space.") from error
            case sqlite3.SQLITE_BUSY | sqlite3.SQLITE_LOCKED:
                raise StoreError(f"Another program has locked {path}. Close it.") from error
            case sqlite3.SQLITE_CANTOPEN | sqlite3.SQLITE_READONLY | sqlite3.SQLITE_IOERR:
                raise StoreError(f"Cannot use {path} ({error}). Check its folder, disk and owner.") from error
        raise


def not_ours(path: Path) -> StoreError:
    return StoreError(f"{path} is not a Threadtop database. Set THREADTOP_DATABASE to another file.")
