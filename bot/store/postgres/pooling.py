"""Telling whether a pooler, such as PgBouncer, leaves a connection its own session, which the locks need."""

from collections.abc import Awaitable, Callable
from typing import TypeAlias

import asyncpg

Connection: TypeAlias = "asyncpg.Connection[asyncpg.Record]"

_ROUNDS = 5


async def has_own_session(connection: Connection, connect: Callable[[], Awaitable[Connection]]) -> bool:
    """It leaves nothing behind in a session that others may share."""
    # A pooler makes up the process id that it announces.
    if await _process_id(connection) == connection.get_server_pid():
        return True
    other = await connect()
    try:
        # A pool that lends by the transaction gives both one session, or one of them several.
        turns = (connection, connection, other) * _ROUNDS
        met = {(each is other, await _process_id(each)) for each in turns}
    finally:
        other.terminate()
    return len(met) == len({process for _, process in met}) == 2


async def _process_id(connection: Connection) -> object:
    unnamed = await connection.prepare("SELECT pg_backend_pid()", name="")
    return await unnamed.fetchval()
