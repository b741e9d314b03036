"""Bringing a database up to today's schema."""

import asyncio
import logging
from pathlib import Path

from bot.model.errors import DamagedCopy, StoreError
from bot.store.backups.folder import prepare
from bot.store.sqlite.backups import FileCopier
from bot.store.sqlite.connection import Sqlite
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
        copy = prepare(sql.path, backups) / f"before-migration-{found + 1}.db"
        try:
            await asyncio.to_thread(FileCopier(sql.path).copy, copy)
            log.info("Upgrading the database. It is in %s as it was.", copy)
        except DamagedCopy as damage:
            # The games that the damage has spared can still be played.
            log.error("%s", damage)
    await apply_missing(sql)


async def apply_missing(sql: Sqlite) -> None:
    """Each is one transaction."""
    found = await schema_version(sql)
    for number, script in enumerate(migrations()[found:], start=found + 1):
        stamp = f"PRAGMA application_id = {APPLICATION_ID}; PRAGMA user_version = {number};"
        try:
            with explained(sql.path):
                await sql.connection.executescript(f"BEGIN IMMEDIATE;\n{script}\n{stamp} COMMIT;")
        finally:
            await sql.connection.rollback()
