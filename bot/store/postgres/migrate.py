"""Bringing a database on the server up to today's schema."""

import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

import asyncpg

from bot.model.errors import Barred, StoreError
from bot.model.location import Address
from bot.store.postgres import locks
from bot.store.postgres.connection import Postgres
from bot.store.postgres.dumps import Dumper
from bot.store.postgres.errors import not_ours
from migrations import scripts

log = logging.getLogger(__name__)


def migrations() -> list[str]:
    return scripts("postgres")


async def schema_version(sql: Postgres) -> int:
    """0 for an empty database. Refuses, without writing, one that is not ours or is newer than we are."""
    names = await sql.column("SELECT tablename FROM pg_tables WHERE schemaname = current_schema()")
    if not names:
        await _require_unicode(sql)
        return 0
    if "threadtop" not in names:
        raise not_ours(sql.location)
    version: int = await sql.value("SELECT schema_version FROM threadtop")
    if version > len(migrations()):
        raise Barred(f"{sql.location} was written by a newer Threadtop. Upgrade, or restore an older backup.")
    return version


async def prepare_upgrade(address: Address, sql: Postgres, backups: Path) -> None:
    """If migrations are missing, see that nobody is running, and back up whatever there is to lose."""
    if not 0 < (found := await schema_version(sql)) < len(migrations()):
        return
    await _require_stopped(sql)
    dumper = await Dumper.of(address, sql)
    if dumper.lack:
        log.warning("Upgrading the database without a backup. %s", dumper.lack)
    else:
        await dumper.copy_before_migration(found + 1, backups)


async def migrate(sql: Postgres) -> None:
    """Apply the missing migrations, inside the caller's transaction."""
    found = await schema_version(sql)
    if missing := migrations()[found:]:
        await sql.run_script("\n".join(missing))
        await sql.run("UPDATE threadtop SET schema_version = ?", found + len(missing))


@asynccontextmanager
async def upgraded(sql: Postgres) -> AsyncIterator[Postgres]:
    """The database at today's schema, for reading. An older one is migrated, and that is then undone."""
    if await schema_version(sql) == len(migrations()):
        yield sql
        return
    await _require_stopped(sql)
    await sql.run("BEGIN")
    try:
        await migrate(sql)
        yield sql
    except asyncpg.PostgresError as error:
        raise StoreError(f"{sql.location} cannot be upgraded ({type(error).__name__}).") from None
    finally:
        await sql.run("ROLLBACK")


async def _require_stopped(sql: Postgres) -> None:
    if await locks.counts_in_use(sql):
        raise Barred(
            f"{sql.location} must be upgraded, but an older Threadtop is running on it. "
            "Stop every process, and start the new ones."
        )


async def _require_unicode(sql: Postgres) -> None:
    if (encoding := await sql.value("SHOW server_encoding")) != "UTF8":
        raise StoreError(
            f"{sql.location} is in {encoding}, which cannot hold every name. "
            "Make it again with `createdb --encoding=UTF8 --template=template0`."
        )
