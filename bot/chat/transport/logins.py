"""When a shard may start a new session. Discord's limits on that are shared by all of a bot's shards."""

import asyncio
import logging
from collections import deque
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from time import monotonic
from typing import TYPE_CHECKING

from bot.model.errors import StoreError
from bot.model.shards import Peers

if TYPE_CHECKING:
    from discord.types.gateway import SessionStartLimit

log = logging.getLogger(__name__)

SECONDS_BETWEEN_LOGINS = 5
SPARED = 100
"""Discord resets the token of a bot that uses all of a day's logins, which for most are 1,000."""

_DAY = 24 * 60 * 60


class Logins:
    def __init__(
        self,
        limit: "SessionStartLimit",
        peers: Peers,
        ask_discord: Callable[[], Awaitable["SessionStartLimit"]] | None = None,
    ) -> None:
        """With other processes logging in too, only Discord knows how many of the day's logins are left."""
        self.times: deque[float] = deque(maxlen=max(limit["total"] - SPARED, 1))
        self._lanes = limit["max_concurrency"]
        self._peers = peers
        self._ask_discord = ask_discord
        self._one_at_a_time = asyncio.Lock()

    def wait(self, now: float) -> float:
        """For this process's own logins."""
        if not self.times:
            return 0
        allowance = self.times[0] + _DAY if len(self.times) == self.times.maxlen else now
        return max(now, allowance, self.times[-1] + SECONDS_BETWEEN_LOGINS) - now

    @asynccontextmanager
    async def turn_of(self, shard: int) -> AsyncIterator[None]:
        """The block logs in. If it raises, it is taken not to have."""
        lane = f"login {shard % self._lanes}"
        async with self._one_at_a_time, self._peers.one_at_a_time(lane):
            wait = max(await self._until_more_are_allowed(), await self._peers.reserve(lane, 0))
            if (wait := max(wait, self.wait(monotonic()))) > SECONDS_BETWEEN_LOGINS:
                log.warning("The day's gateway logins are used up. The next is in %.0f s.", wait)
            await asyncio.sleep(wait)
            yield
            self.times.append(monotonic())
            with suppress(StoreError):
                await self._peers.reserve(lane, SECONDS_BETWEEN_LOGINS)

    async def _until_more_are_allowed(self) -> float:
        if self._ask_discord and (limit := await self._ask_discord())["remaining"] <= SPARED:
            return limit["reset_after"] / 1000
        return 0
