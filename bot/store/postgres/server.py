"""A process's hold on a database server.

The connection that writes is the one that holds the shards' locks. So a process that has lost its shards
cannot write, and one that connects again must first take them again.
"""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from pathlib import Path
from threading import Event

from bot.model.errors import Barred, StoreError
from bot.model.events import ChangedElsewhere, Erased, Events
from bot.model.location import Address
from bot.model.shards import Shards
from bot.store import metadata, tables
from bot.store.arrival import Arrival
from bot.store.backups.copier import Copier
from bot.store.database import Database
from bot.store.postgres import copied, dumps, liveness, locks
from bot.store.postgres.connection import STATEMENT_SECONDS, Postgres, connect, connected
from bot.store.postgres.errors import explained
from bot.store.postgres.migrate import migrate, prepare_upgrade, schema_version
from bot.store.postgres.peers import OtherProcesses
from bot.store.postgres.pooling import Connection

log = logging.getLogger(__name__)

_ERASED = "threadtop_erased"


class Server(Database):
    reader: Postgres
    _writer: Postgres

    def __init__(self, address: Address, backups: Path, shards: Shards) -> None:
        super().__init__(shards, backups, Events())
        self._address = address
        self._application: int | None = None
        self._name = liveness.new_name()
        self._checks = AsyncExitStack()
        self._reopening: asyncio.Task[None] | None = None
        self._ended: StoreError | None = None

    async def open(self, arrival: Arrival) -> None:
        self._application = arrival.application
        self._writer, self.reader = (
            Postgres(self._address, connection, STATEMENT_SECONDS, self.events, self._reopen)
            for connection in await self._connect(arrival)
        )
        for sql in (self._writer, self.reader):
            await self._checks.enter_async_context(liveness.kept_alive(sql))
        if not self.shards.is_all:
            self.peers = OtherProcesses(self._address, self.reader)

    async def close(self) -> None:
        self._ended = StoreError(f"{self._address} has been closed.")
        await self._checks.aclose()
        if self._reopening:
            self._reopening.cancel()
            await asyncio.gather(self._reopening, return_exceptions=True)
        self._hang_up()

    async def scrub(self) -> None:
        """The rows' old copies on the server go at its next vacuum."""
        self.events.publish(Erased())
        async with self.one_statement() as sql:
            await sql.run("SELECT pg_notify(?, '')", _ERASED)

    async def copier(self, now: float, stop: Event) -> Copier:
        async with self.one_statement() as sql:
            await dumps.note_time(sql, now)
        return await dumps.Dumper.of(self._address, self.reader, stop)

    @asynccontextmanager
    async def _transaction(self) -> AsyncIterator[None]:
        async with self._writer.transaction() as locked:
            yield
            for server in locked:
                if not self.shards.holds(server):
                    channel = _channel(self.shards.number_of(server))
                    await self._writer.run("SELECT pg_notify(?, ?)", channel, str(server))

    async def _connect(self, arrival: Arrival | None) -> tuple[Connection, Connection]:
        """`arrival` is None when it connects again."""
        async with AsyncExitStack() as if_it_fails:
            writer, reader = pair = [await self._new_connection(if_it_fails) for _ in range(2)]
            # After a break in the network, the server may not have noticed that the old ones are dead.
            await liveness.end_sessions(writer, self._name)
            for sql in pair:
                await liveness.take_name(sql, self._name)
            async with liveness.kept_alive(writer), liveness.kept_alive(reader):
                await self._arrive(writer, arrival)
            for number in self.shards.numbers:
                await reader.listen(
                    _channel(number), lambda server: self.events.publish(ChangedElsewhere(int(server)))
                )
            await reader.listen(_ERASED, lambda _: self.events.publish(Erased()))
            if_it_fails.pop_all()
        for sql in pair:
            sql.connection.add_termination_listener(self._note_loss)
        return writer.connection, reader.connection

    async def _new_connection(self, if_it_fails: AsyncExitStack) -> Postgres:
        connection = await connect(self._address)
        if_it_fails.callback(connection.terminate)
        return Postgres(self._address, connection)

    async def _arrive(self, sql: Postgres, arrival: Arrival | None) -> None:
        is_back, arrival = arrival is None, arrival or Arrival(self._application)
        async with locks.arriving(sql):
            self.is_new = not await schema_version(sql)
            if not self.is_new:
                await arrival.require_owner(sql)
            if is_back and (self.is_new or await copied.is_restored(sql)):
                raise Barred(f"{self._address} was replaced while the bot ran. Start the bot again.")
            await locks.take_shards(sql, self.shards)
            await prepare_upgrade(self._address, sql, self.backups)
            async with sql.transaction():
                if not self.is_new and await copied.is_copy(sql):
                    await metadata.put(sql, metadata.RESTORED, metadata.EVERY_TABLE)
                await migrate(sql)
                await copied.mark_original(sql)
                await arrival.settle(sql, self.shards)

    def _note_loss(self, connection: object) -> None:
        if not self._ended and connection in (self._writer.connection, self.reader.connection):
            self.events.publish(ChangedElsewhere(None))

    async def _reopen(self) -> None:
        """All who find the connection gone share one attempt."""
        if self._ended:
            raise self._ended
        if self._writer.connection.is_closed() or self.reader.connection.is_closed():
            if self._reopening is None or self._reopening.done():
                self._reopening = asyncio.create_task(self._connect_again())
            await asyncio.shield(self._reopening)

    async def _connect_again(self) -> None:
        self._hang_up()
        try:
            with explained(self._address):
                async with asyncio.timeout(STATEMENT_SECONDS):
                    writer, reader = await self._connect(None)
        except Barred as error:
            self._ended = error
            self.events.publish(error)
            raise
        self._writer.connection, self.reader.connection = writer, reader
        log.info("Connected to %s again.", self._address)
        self.events.publish(ChangedElsewhere(None))
        self.events.publish(Erased())

    def _hang_up(self) -> None:
        self._writer.connection.terminate()
        self.reader.connection.terminate()


@asynccontextmanager
async def open_server(
    address: Address, backups: Path, arrival: Arrival, shards: Shards
) -> AsyncIterator[Database]:
    server = Server(address, backups, shards)
    await server.open(arrival)
    try:
        yield server
    finally:
        await server.close()


async def examine(address: Address) -> str:
    async with connected(address) as sql:
        if not await sql.value("SELECT has_schema_privilege(current_schema(), 'CREATE')"):
            raise StoreError(f"This user may not make tables in {address}. Make it the owner.")
        if not (version := await schema_version(sql)):
            return f"{address} is empty, and will be set up at the first start."
        total, unfinished = await tables.count(sql)
        running, counts = await locks.running_shards(sql), await locks.counts_in_use(sql)
        shards = f"{len(running)} of {counts[0]}" if counts else "none"
        return (
            f"{address} answers (schema {version}). Tables: {total}, of which {unfinished} unfinished. "
            f"Shards running: {shards}."
        )


def _channel(shard: int) -> str:
    return f"threadtop_shard_{shard}"
