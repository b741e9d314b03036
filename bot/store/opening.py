"""Choosing the kind of database by where it is."""

from collections.abc import AsyncIterator
from contextlib import AbstractAsyncContextManager, asynccontextmanager
from importlib.util import find_spec
from pathlib import Path

from bot.model.errors import StoreError
from bot.model.location import Location, backup_folder
from bot.model.shards import SOLE, Shards
from bot.store.database import Database
from bot.store.sql import Sql
from bot.store.sqlite import file
from bot.store.sqlite.backups import backup
from bot.store.sqlite.connection import connected
from bot.store.sqlite.migrate import schema_version


def open_database(
    location: Location,
    application: int | None = None,
    *,
    backups: Path | None = None,
    adopt: bool = False,
    shards: Shards = SOLE,
) -> AbstractAsyncContextManager[Database]:
    """Open it, making or migrating it as needed, and keep any other process off these shards meanwhile.

    It becomes that Discord application's. If it is another's, it is refused untouched unless it is adopted.
    """
    folder = backup_folder(location, backups)
    if isinstance(location, Path):
        return file.open_file(location, folder, application, adopt, shards)
    require_driver()
    from bot.store.postgres.server import open_server

    return open_server(location, folder, application, adopt, shards)


async def examine(location: Location) -> str:
    """Check it without changing it, and say in a line what it holds."""
    if isinstance(location, Path):
        return await file.examine(location)
    require_driver()
    from bot.store.postgres import server

    return await server.examine(location)


@asynccontextmanager
async def looking_into(location: Location) -> AsyncIterator[Sql | None]:
    """A connection that migrates nothing and disturbs no bot, or None if nothing is stored yet."""
    if not isinstance(location, Path):
        require_driver()
        from bot.store.postgres import connection, migrate

        async with connection.connected(location) as remote:
            yield remote if await migrate.schema_version(remote) else None
    elif location.is_file():
        async with connected(location, "ro") as sql:
            yield sql if await schema_version(sql) else None
    else:
        yield None


async def copy(location: Location, target: Path) -> None:
    """Write a checked backup."""
    if not isinstance(location, Path):
        raise StoreError(
            f"{location} is PostgreSQL, which has its own tool for this. With the address in "
            'THREADTOP_DATABASE, run: pg_dump --format=custom --file=FILE "$THREADTOP_DATABASE"'
        )
    async with looking_into(location):
        await backup(location, target)


def require_driver() -> None:
    if not find_spec("asyncpg"):
        raise StoreError(
            "PostgreSQL needs the `postgres` extra. In Threadtop's folder, run `pip install '.[postgres]'`, "
            "or start it with `uv run --extra postgres threadtop`."
        )
