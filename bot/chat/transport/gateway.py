"""Staying on Discord's gateway, whatever happens to a connection.

discord.py speaks the protocol. The retrying is ours, because its own repeats a refused resume without a pause
and dies if a socket closes before HELLO.
"""

import asyncio
import logging
import random
from time import monotonic

import aiohttp
import discord
from yarl import URL

from bot.chat.transport.logins import Logins
from bot.chat.transport.undocumented import Reconnect, Socket, gateway_advice, set_shards
from bot.model.errors import Barred, StoreError
from bot.model.shards import Peers, Shards
from bot.workers.queues import back_off

log = logging.getLogger(__name__)

FIRST_TRIES = 5
"""A gateway that has never answered is given up after this many, since its address may be wrong."""
RESUME_TRIES = 3
LONGEST_WAIT = 60
STEADY_SECONDS = 30
"""A connection that has lasted this long ends the back-off."""

# Longer than discord.py waits for HELLO, so that it is the one to close a silent socket.
_OPENING_SECONDS = 90
_FATAL_CODES = (4004, 4010, 4011, 4012, 4013, 4014)
_SESSION_IS_OVER = (4007, 4009)
_CLOSE_FOR_GOOD, _CLOSE_TO_RESUME = 1000, 4000
_OUTAGES = (
    Reconnect,
    discord.ConnectionClosed,
    discord.HTTPException,
    aiohttp.ClientError,
    OSError,
    StoreError,
)


class GatewayUnreachable(Exception):
    def __init__(self, address: URL) -> None:
        self.address = address


def reconnect_delay(failures: int) -> float:
    """Discord closes healthy connections now and then, so the first try is made at once."""
    return back_off(failures, longest=LONGEST_WAIT) * random.uniform(0.75, 1) if failures else 0


class Gateway:
    """All of a client's shards. With a proxy, they go there and not where Discord says, on resume too."""

    def __init__(self, client: discord.AutoShardedClient, proxy: str | None) -> None:
        self.connected: set[int] = set()
        """The shards that events are reaching."""
        self._client = client
        self._proxy = URL(proxy) if proxy else None
        self._shards: list[asyncio.Task[None]] = []
        self._advice: tuple[int, URL, discord.SessionStartLimits] | None = None
        self._failure: Exception | None = None

    async def plan(self) -> Shards:
        """The shards that it is to run. Unless it has been told, they are as many as Discord advises."""
        client = self._client
        if client.shard_count is None:
            self._advice = await gateway_advice(client)
            client.shard_count = self._advice[0]
        return Shards(frozenset(client.shard_ids or range(client.shard_count)), client.shard_count)

    async def run(self, shards: Shards, peers: Peers) -> None:
        """Raises what no retry can mend. If it is cancelled, events still arrive until `close`."""
        client = self._client
        _, address, limit = self._advice or await gateway_advice(client)
        logins = Logins(limit, peers, client.fetch_session_start_limits)
        set_shards(client, numbers := sorted(shards.numbers), shards.count)
        self._shards = [
            asyncio.create_task(_Shard(client, number, address, self._proxy, logins, self.connected).run())
            for number in numbers
        ]
        if self._failure:
            self.give_up(self._failure)
        done, _ = await asyncio.wait(self._shards, return_when=asyncio.FIRST_COMPLETED)
        if self._failure:
            raise self._failure
        if not (ended := done.pop()).cancelled():
            ended.result()

    def give_up(self, failure: Exception) -> None:
        """Leave the gateway, and have `run` raise that."""
        self._failure = failure
        for shard in self._shards:
            shard.cancel()

    async def close(self) -> None:
        for shard in self._shards:
            shard.cancel()
        await asyncio.gather(*self._shards, return_exceptions=True)


class _Shard:
    def __init__(
        self,
        client: discord.Client,
        number: int,
        address: URL,
        proxy: URL | None,
        logins: Logins,
        connected: set[int],
    ) -> None:
        self._client = client
        self._number = number
        self._address = proxy or address
        self._proxy = proxy
        self._logins = logins
        self._connected = connected
        self._socket: Socket | None = None
        """The newest connection, which holds the session."""
        self._resumes_left = 0
        self._failures = 0

    async def run(self) -> None:
        while True:
            try:
                await self._listen(await self._open())
            except Exception as error:
                await self._recover(error)

    async def _open(self) -> Socket:
        if (old := self._socket) and old.has_session and self._resumes_left:
            self._resumes_left -= 1
            async with asyncio.timeout(_OPENING_SECONDS):
                return await old.resumed(self._client, self._proxy)
        async with self._logins.turn_of(self._number), asyncio.timeout(_OPENING_SECONDS):
            return await Socket.open(self._client, self._number, self._address)

    async def _listen(self, socket: Socket) -> None:
        """Hand events to the client until the connection ends, which is always by an exception."""
        self._socket, opened, before, code = socket, monotonic(), socket.sequence, _CLOSE_TO_RESUME
        try:
            while socket.sequence == before:
                await socket.poll_event()
            self._connected.add(self._number)
            self._resumes_left = RESUME_TRIES
            if self._failures:
                log.info("Shard %d is back on the gateway.", self._number)
            if before is not None:
                # Unlike new sessions, resumes are not rationed, so one that works earns a quick next try.
                self._failures = min(self._failures, 1)
            while True:
                await socket.poll_event()
        except asyncio.CancelledError:
            code = _CLOSE_FOR_GOOD
            raise
        finally:
            self._connected.discard(self._number)
            if monotonic() - opened >= STEADY_SECONDS:
                self._failures = 0
            if socket.close_code in _SESSION_IS_OVER:
                self._resumes_left = 0
            if code == _CLOSE_TO_RESUME:
                self._client.dispatch("shard_disconnect", self._number)
            await socket.close(code)

    async def _recover(self, error: Exception) -> None:
        is_refused = isinstance(error, discord.ConnectionClosed) and error.code in _FATAL_CODES
        if is_refused or isinstance(error, Barred):
            raise error
        wait = reconnect_delay(self._failures)
        self._failures += 1
        has_never_answered = self._logins.last is None and self._failures >= FIRST_TRIES
        if has_never_answered and not isinstance(error, StoreError):
            raise GatewayUnreachable(self._address) from error
        line = f"Shard {self._number} is off the gateway ({_cause(error)}), and tries again in {wait:.1f} s."
        if isinstance(error, _OUTAGES):
            log.log(logging.WARNING if wait else logging.INFO, line)
        else:
            log.error(line, exc_info=error)
        await asyncio.sleep(wait)


def _cause(error: Exception) -> str:
    """Not the error's own text, which can hold a proxy's address with its password."""
    match error:
        case aiohttp.WSServerHandshakeError():
            return f"it answered with status {error.status}"
        case Reconnect(resume=False):
            return "it ended the session"
        case Reconnect() | discord.ConnectionClosed():
            return "the connection was closed"
        case StoreError():
            return "it waits for the database, through which logins are shared"
        case _:
            return type(error).__name__
