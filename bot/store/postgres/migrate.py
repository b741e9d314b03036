"""Bringing a database on the server up to today's schema."""

from bot.model.errors import Barred, StoreError
from bot.store.postgres import locks
from bot.store.postgres.connection import Postgres
from bot.store.postgres.errors import not_ours
from bot.store.scripts import scripts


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


async def migrate(sql: Postgres) -> None:
    """Apply the missing migrations, inside the caller's transaction."""
    found = await schema_version(sql)
    if missing := migrations()[found:]:
        if await locks.counts_in_use(sql):
            raise Barred(
                f"{sql.location} must be upgraded, but an older Threadtop is running on it. "
                "Stop every process, back it up with pg_dump, and start the new ones."
            )
        await sql.run_script("\n".join(missing))
        await sql.run("UPDATE threadtop SET schema_version = ?", found + len(missing))


async def _require_unicode(sql: Postgres) -> None:
    if (encoding := await sql.value("SHOW server_encoding")) != "UTF8":
        raise StoreError(
            f"{sql.location} is in {encoding}, which cannot hold every name. "
            "Make it again with `createdb --encoding=UTF8 --template=template0`."
        )
