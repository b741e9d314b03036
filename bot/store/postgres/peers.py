"""What the processes on one database share."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from bot.model.location import Address
from bot.store.postgres import liveness, locks
from bot.store.postgres.connection import STATEMENT_SECONDS, connected
from bot.store.sql import Sql


class OtherProcesses:
    def __init__(self, address: Address, sql: Sql) -> None:
        """`sql` is never in a transaction."""
        self._address = address
        self._sql = sql

    @asynccontextmanager
    async def one_at_a_time(self, name: str) -> AsyncIterator[None]:
        # The wait may be long, so it has a connection of its own.
        async with connected(self._address) as sql, liveness.kept_alive(sql):
            sql.patience = STATEMENT_SECONDS
            await liveness.take_name(sql, liveness.new_name())
            await locks.wait_for(sql, name)
            yield

    async def reserve(self, name: str, seconds: float) -> float:
        # One row's lock puts the reservations in order, and one clock times them.
        until_free: float = await self._sql.value(
            """INSERT INTO timetables AS t VALUES (?, clock_timestamp() + make_interval(secs => ?))
               ON CONFLICT (name) DO UPDATE
               SET free_at = greatest(t.free_at, clock_timestamp()) + make_interval(secs => ?)
               RETURNING extract(epoch FROM free_at - clock_timestamp())::float""",
            *(name, seconds, seconds),
        )
        return max(until_free - seconds, 0)

    async def is_running(self, shard: int) -> bool:
        return shard in await locks.running_shards(self._sql)
