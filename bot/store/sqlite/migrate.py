"""Bringing a database up to today's schema."""

import logging
import sqlite3
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from bot.model.errors import Damaged, DamagedCopy, StoreError
from bot.store.sqlite.backups import FileCopier
from bot.store.sqlite.connection import Sqlite, connected
from bot.store.sqlite.errors import explained, not_ours
from bot.store.sqlite.header import APPLICATION_ID
from migrations import scripts

log = logging.getLogger(__name__)


def migrations() -> list[str]:
    """A file's `user_version` is how many of them it has had."""
    return scripts()


async def schema_version(sql: Sqlite) -> int:
    """0 for an empty file. Refuses, without writing, a file that is not ours or is newer than we are."""
    owner, version = await sql.value("PRAGMA application_id"), await sql.value("PRAGMA user_version")
    is_empty = not (owner or version or await sql.value("SELECT count(*) FROM sqlite_master"))
    if owner != APPLICATION_ID and not is_empty:
        raise not_ours(sql.path)
    if version > len(migrations()):
        raise StoreError(f"{sql.path} was written by a newer Threadtop. Upgrade, or restore an older backup.")
    return int(version)


async def migrate(sql: Sqlite, backups: Path) -> None:
    """Apply the missing migrations, after one backup of whatever there is to lose."""
    if 0 < (found := await schema_version(sql)) < len(migrations()):
        try:
            await FileCopier(sql.path).copy_before_migration(found + 1, backups)
        except DamagedCopy as damage:
            # The games that the damage has spared can still be played.
            log.error("%s", damage)
    try:
        await apply_missing(sql)
    except Damaged as error:
        raise _cannot_upgrade(sql.path) from error


@asynccontextmanager
async def upgraded(sql: Sqlite) -> AsyncIterator[Sqlite]:
    """The file at today's schema, for reading. An older one is left as it is, and a copy migrated."""
    if await schema_version(sql) == len(migrations()):
        yield sql
        return
    # Beside the file: the system's folder may be small, and may not be encrypted.
    with explained(sql.path.parent):
        folder = TemporaryDirectory(prefix=f"{sql.path.name}.upgraded-", dir=sql.path.parent)
    with folder:
        async with connected(Path(folder.name, sql.path.name), "rwc") as copy:
            with explained(sql.path):
                await sql.connection.backup(copy.connection)
            try:
                await apply_missing(copy)
            except (sqlite3.Error, Damaged) as error:
                raise _cannot_upgrade(sql.path) from error
            yield copy


async def apply_missing(sql: Sqlite) -> None:
    """In one transaction, so that after a failure the version that wrote the file can still open it."""
    known = migrations()
    if not (missing := "\n".join(known[await schema_version(sql) :])):
        return
    stamp = f"PRAGMA application_id = {APPLICATION_ID}; PRAGMA user_version = {len(known)};"
    try:
        with explained(sql.path):
            await sql.connection.executescript(f"BEGIN IMMEDIATE;\n{missing}\n{stamp} COMMIT;")
    finally:
        await sql.connection.rollback()


def _cannot_upgrade(path: Path) -> StoreError:
    return StoreError(
        f"{path} is too damaged to be upgraded, and is left as it was. Restore the newest daily copy with "
        "`threadtop restore`, or go on with the version of Threadtop that you had."
    )
