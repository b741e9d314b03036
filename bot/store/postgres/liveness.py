"""Noticing a link that has died silently, and a process that is frozen while it holds locks.

Each lasting connection sends one statement every few seconds, which ends any other that has fallen silent.
The server's own idle timeouts would miss a process that froze between preparing a statement and running it.
"""

import asyncio
import logging
import secrets
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

from bot.model.errors import StoreError
from bot.store.postgres.connection import Postgres

log = logging.getLogger(__name__)

_CHECK_SECONDS = 10
_SILENT_SECONDS = 30

_PREFIX = "threadtop process "
_END = """SELECT pg_terminate_backend(pid) FROM pg_stat_activity
          WHERE datname = current_database() AND usename = session_user
          AND application_name != current_setting('application_name')"""


def new_name() -> str:
    """For a process's sessions. Behind a pooler, their process ids pass to whoever connects next."""
    return _PREFIX + secrets.token_hex(8)


async def end_sessions(sql: Postgres, name: str) -> None:
    await sql.run(f"{_END} AND application_name = ?", name)


async def take_name(sql: Postgres, name: str) -> None:
    """From now on it must be kept alive, or another process ends it."""
    await sql.run("SELECT set_config('application_name', ?, false)", name)
    await _end_the_silent(sql)


@asynccontextmanager
async def kept_alive(sql: Postgres) -> AsyncIterator[None]:
    checking = asyncio.create_task(_keep_checking(sql), name="database check")
    try:
        yield
    finally:
        checking.cancel()
        await asyncio.wait([checking])


async def _keep_checking(sql: Postgres) -> None:
    while True:
        await asyncio.sleep(_CHECK_SECONDS)
        # A transaction that has stuck is not kept alive, but a migration has no limit.
        if sql.locked is None or sql.patience is None:
            # To cancel a statement takes another connection, which hanging up would cut off with an error.
            await asyncio.shield(_check(sql))


async def _check(sql: Postgres) -> None:
    # Whoever needs the database says that it is away.
    with suppress(StoreError):
        await _end_the_silent(sql)


async def _end_the_silent(sql: Postgres) -> None:
    if await sql.run(
        f"""{_END} AND starts_with(application_name, ?) AND wait_event = 'ClientRead'
            AND state_change < now() - make_interval(secs => ?)""",
        *(_PREFIX, _SILENT_SECONDS),
    ):
        log.warning("A connection to %s had fallen silent, and was ended to free its locks.", sql.location)
