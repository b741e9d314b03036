"""When a shard may start a new session. Discord's limits on that are shared by all of a bot's shards."""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from time import monotonic

from discord import SessionStartLimits

from bot.model.errors import StoreError
from bot.model.shards import Peers

log = logging.getLogger(__name__)

SECONDS_BETWEEN_LOGINS = 5
SPARED = 100
"""Discord resets the token of a bot that uses all of a day's logins, which for most are 1,000."""


class Logins:
    def __init__(
        self,
        limit: SessionStartLimits,
        peers: Peers,
        ask_discord: Callable[[], Awaitable[SessionStartLimits]],
    ) -> None:
        """Only Discord knows how many of the day's logins earlier runs and other processes have left."""
        self.last: float | None = None
        """When this process last logged in."""
        self._lanes = limit.max_concurrency
        self._peers = peers
        self._ask_discord = ask_discord
        self._limit, self._asked_at = limit, monotonic()
        self._one_at_a_time = asyncio.Lock()

    @asynccontextmanager
    async def turn_of(self, shard: int) -> AsyncIterator[None]:
        """The block logs in. If it raises, it is taken not to have."""
        lane = f"login {shard % self._lanes}"
        async with self._one_at_a_time, self._peers.one_at_a_time(lane):
            own = 0 if self.last is None else self.last + SECONDS_BETWEEN_LOGINS - monotonic()
            await asyncio.sleep(max(await self._peers.reserve(lane, 0), own))
            while wait := await self._until_more_are_allowed():
                log.warning("The day's gateway logins are used up. The next is in %.0f s.", wait)
                await asyncio.sleep(wait)
            yield
            self.last = monotonic()
            with suppress(StoreError):
                await self._peers.reserve(lane, SECONDS_BETWEEN_LOGINS)

    async def _until_more_are_allowed(self) -> float:
        # Discord lets this be asked only now and then, so the first login goes by what a start was told.
        if self.last is not None or monotonic() - self._asked_at >= SECONDS_BETWEEN_LOGINS:
            self._limit, self._asked_at = await self._ask_discord(), monotonic()
        if self._limit.remaining > SPARED:
            return 0
        return max(self._limit.reset_after / 1000, SECONDS_BETWEEN_LOGINS)
