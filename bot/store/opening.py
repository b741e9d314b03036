"""Choosing the kind of database by where it is."""

from collections.abc import AsyncIterator
from contextlib import AbstractAsyncContextManager, asynccontextmanager
from importlib.util import find_spec
from pathlib import Path

from bot.model.errors import StoreError
from bot.model.location import Location, backup_folder
from bot.model.shards import SOLE, Shards
from bot.store import stamps
from bot.store.arrival import Arrival, ServerIds
from bot.store.database import Database
from bot.store.sql import Sql
from bot.store.sqlite import file
from bot.store.sqlite.connection import Sqlite, connected
from bot.store.sqlite.migrate import schema_version, upgraded


def open_database(
    location: Location,
    application: int | None = None,
    *,
    its_servers: ServerIds | None = None,
    backups: Path | None = None,
    adopt: bool = False,
    moved: bool = False,
    shards: Shards = SOLE,
) -> AbstractAsyncContextManager[Database]:
    """Open it, making or migrating it as needed, and keep any other process off these shards meanwhile.

    It becomes that Discord application's. If it is another's, it is refused untouched unless it is adopted.
    """
    folder, arrival = backup_folder(location, backups), Arrival(application, its_servers, adopt, moved)
    if isinstance(location, Path):
        return file.open_file(location, folder, arrival, shards)
    require_driver()
    from bot.store.postgres.server import open_server

    return open_server(location, folder, arrival, shards)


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
        file.clear_old_log(location)
        async with connected(location, "ro") as sql:
            yield sql if await schema_version(sql) else None
    else:
        yield None


def at_todays_schema(sql: Sql) -> AbstractAsyncContextManager[Sql]:
    """What `looking_into` has found, as a start would leave it. Nothing is changed."""
    if isinstance(sql, Sqlite):
        return upgraded(sql)
    from bot.store.postgres import connection, migrate

    assert isinstance(sql, connection.Postgres)
    return migrate.upgraded(sql)


async def is_backup(sql: Sql) -> bool:
    """Whether the next start will take it for a restored one."""
    if sql.dialect == "sqlite":
        return await stamps.is_backup(sql)
    from bot.store.postgres import copied

    return await copied.is_restored(sql)


def require_driver() -> None:
    if not find_spec("asyncpg"):
        raise StoreError(
            "PostgreSQL needs the `postgres` extra. In Threadtop's folder, run `pip install '.[postgres]'`, "
            "or start it with `uv run --extra postgres threadtop`."
        )
