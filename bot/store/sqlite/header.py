"""What a file's first bytes say of it.

Closing a file frees every lock that the process has on it, so a bot that has opened it must not call these.
"""

import os
from pathlib import Path

from bot.store.sqlite.errors import explained

APPLICATION_ID = int.from_bytes(b"Ttop", "big")

_MAGIC = b"SQLite format 3\0"
_WRITES_AHEAD = 2


def is_ours(path: Path) -> bool:
    found = _header(path)
    return found.startswith(_MAGIC) and int.from_bytes(found[68:72], "big") == APPLICATION_ID


def is_another_programs(path: Path) -> bool:
    return _header(path).startswith(_MAGIC) and not is_ours(path)


def has_been_run(path: Path) -> bool:
    """A bot gives its database a write-ahead log, and no backup has one."""
    return is_ours(path) and _header(path)[18] == _WRITES_AHEAD


def is_copy(path: Path) -> bool:
    return is_ours(path) and not has_been_run(path)


def _header(path: Path) -> bytes:
    if not os.path.isfile(path):
        return b""
    with explained(path), path.open("rb") as file:
        return file.read(100)
