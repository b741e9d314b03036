"""One connection to PostgreSQL."""

import asyncio
import re
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator
from contextlib import ExitStack, asynccontextmanager, contextmanager, suppress
from functools import lru_cache
from itertools import count
from typing import Any, cast

import asyncpg

from bot.model.errors import Damaged, StoreError, Unconfirmed, Unreachable
from bot.model.events import Events
from bot.model.location import Address, Location
from bot.store.postgres import locks
from bot.store.postgres.errors import explained, lost
from bot.store.postgres.parameters import for_asyncpg
from bot.store.postgres.pooling import Connection, has_own_session
from bot.store.sql import LOCK_SECONDS, Sql

STATEMENT_SECONDS = 15
"""A server that is silent for this long counts as gone."""

_SETTINGS = {
    "application_name": "threadtop",
    "default_transaction_isolation": "read committed",
    "synchronous_commit": "on",
    "lock_timeout": f"{LOCK_SECONDS}s",
    # A machine that vanishes closes no socket. These free its shards within about ten seconds.
    "tcp_keepalives_idle": "4",
    "tcp_keepalives_interval": "2",
    "tcp_keepalives_count": "3",
    "tcp_user_timeout": "10000",
}


async def connect(address: Address) -> Connection:
    connection = await _open(address)
    with ExitStack() as if_it_fails, _noting_loss(connection, address):
        if_it_fails.callback(connection.terminate)
        async with asyncio.timeout(STATEMENT_SECONDS):
            if not await has_own_session(connection, lambda: _open(address)):
                raise StoreError(
                    f"{address} is a pooler in transaction mode, which cannot hold Threadtop's locks. "
                    "Give the database's direct address, or that of a pooler in session mode."
                )
            # A pooler refuses these as parameters of the connection.
            await connection.execute(";".join(f"SET {name} = '{to}'" for name, to in _SETTINGS.items()))
        if_it_fails.pop_all()
    return connection


async def _open(address: Address) -> Connection:
    try:
        with explained(address):
            return cast(Connection, await asyncpg.connect(**for_asyncpg(address), statement_cache_size=256))
    except (asyncpg.PostgresError, asyncpg.InterfaceError, asyncpg.InternalClientError, ValueError) as error:
        # Its text may quote any part of the address.
        raise StoreError(
            f"Cannot connect to {address} ({type(error).__name__}). Check the address and its parameters."
        ) from None


class Postgres(Sql):
    dialect = "postgres"

    def __init__(
        self,
        address: Address,
        connection: Connection,
        patience: float | None = None,
        events: Events | None = None,
        reopen: Callable[[], Awaitable[None]] | None = None,
    ) -> None:
        """`reopen` gives it a new connection, if it needs one."""
        super().__init__(address, events)
        self.connection = connection
        self.patience = patience
        self._reopen = reopen
        self.locked: set[int] | None = None
        """The servers that the transaction has locked. Outside one, None."""
        self._begun_on = connection
        self._damage: Damaged | None = None
        """Callers pass over damage, but it aborts the transaction, which COMMIT would not say."""
        self._one_at_a_time = asyncio.Lock()

    async def run(self, statement: str, *values: object) -> list[Any]:
        if self._reopen and self.locked is None:
            await self._reopen()
            if statement.startswith(("SELECT", "BEGIN")):
                # A connection that died while idle shows it only now, and these are safe to repeat.
                with suppress(Unreachable):
                    return await self._fetch(statement, values)
                await self._reopen()
        return await self._fetch(statement, values)

    async def run_script(self, statements: str) -> None:
        async with self._in_use() as connection:
            await connection.execute(statements)

    async def copy_in(self, table: str, columns: list[str], rows: list[tuple[object, ...]]) -> None:
        async with self._in_use() as connection:
            await connection.copy_records_to_table(table, records=rows, columns=columns)

    async def copy_text_in(self, table: str, columns: list[str], text: AsyncIterator[bytes]) -> None:
        async with self._in_use() as connection:
            await connection.copy_to_table(table, source=text, columns=columns)

    async def listen(self, channel: str, hear: Callable[[str], None]) -> None:
        async with self._in_use() as connection:
            await connection.add_listener(channel, lambda *notice: hear(str(notice[-1])))

    async def lock_servers(self, ids: str, *values: object) -> None:
        if (locked := self.locked) is not None:
            statement = f"SELECT id FROM servers WHERE id IN ({ids}) ORDER BY id FOR NO KEY UPDATE"
            locked.update(await self.column(statement, *values))

    async def lock_person(self, user: int) -> None:
        if self.locked is not None:
            await locks.lock_person(self, user)

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[set[int]]:
        """It gives the set of the servers that get locked."""
        try:
            await self.run("BEGIN")
            self.locked, self._begun_on, self._damage = set(), self.connection, None
            yield self.locked
            if self._damage or self._begun_on.is_closed():
                raise self._damage or lost(self.location)
            try:
                await self.run("COMMIT")
            except Unreachable as error:
                raise Unconfirmed(f"{error} A change was being saved, and may have been.") from None
        except BaseException:
            # The server rolls back what a lost connection leaves.
            with suppress(Unreachable):
                await self._roll_back()
            raise
        finally:
            self.locked = None

    async def _roll_back(self) -> None:
        try:
            await self._fetch("ROLLBACK", ())
        except asyncio.CancelledError:
            # It may not have been sent, and the next transaction would commit this one's half.
            self.connection.terminate()
            raise

    async def _fetch(self, statement: str, values: tuple[object, ...]) -> list[Any]:
        # PostgreSQL's text cannot hold a NUL, which a forged id or a name may.
        storable = [value.replace("\0", "\ufffd") if isinstance(value, str) else value for value in values]
        async with self._in_use() as connection:
            rows = await connection.fetch(_numbered(statement), *storable, timeout=self.patience)
        return [tuple(row) for row in rows]

    @asynccontextmanager
    async def _in_use(self) -> AsyncIterator[Connection]:
        async with self._one_at_a_time:
            # What is left of a transaction must not run, and commit itself, on a new connection.
            connection = self.connection if self.locked is None else self._begun_on
            try:
                with _noting_loss(connection, self.location):
                    yield connection
            except Damaged as error:
                self._damage = error
                raise


@contextmanager
def _noting_loss(connection: Connection, address: Location) -> Iterator[None]:
    try:
        with explained(address):
            yield
    except Unreachable:
        connection.terminate()
        raise
    except Exception as error:
        # Closed in the middle of a call, the driver may raise anything, even an AttributeError.
        if not (connection.is_closed() or isinstance(error, asyncpg.InternalClientError)):
            raise
        connection.terminate()
        raise lost(address) from None


@asynccontextmanager
async def connected(address: Address) -> AsyncIterator[Postgres]:
    """A connection for one job. Its statements have no time limit, and it is not made again if lost."""
    connection = await connect(address)
    try:
        yield Postgres(address, connection)
    finally:
        connection.terminate()


@lru_cache(maxsize=512)
def _numbered(statement: str) -> str:
    numbers = count(1)
    return re.sub(r"\?", lambda _: f"${next(numbers)}", statement)
