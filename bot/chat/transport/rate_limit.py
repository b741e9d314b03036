"""Keeping under Discord's global rate limit, which discord.py only reacts to, and obeying Cloudflare's."""

import asyncio
import logging
import time
from collections import deque

import aiohttp

from bot.model.errors import StoreError
from bot.model.shards import SOLE, NoPeers, Peers, Shards

log = logging.getLogger(__name__)

# The limit is 50. The margin is for requests that bunch up on their way there.
_REQUESTS_A_SECOND = 45
# A second's worth at once would arrive late, and share a second with the next lot.
_AT_ONCE = 2
_UNSTATED_BAR = 60
_LONGEST_BAR = 24 * 60 * 60


class RateLimit:
    def __init__(self) -> None:
        self._starts: deque[float] = deque(maxlen=_AT_ONCE)
        self._queue = asyncio.Lock()
        self._peers: Peers = NoPeers()
        self._shards = SOLE
        self._barred_until = 0.0

    @property
    def barred_for(self) -> float:
        """The seconds for which Cloudflare, in front of Discord, takes no request from this machine."""
        return max(self._barred_until - time.monotonic(), 0)

    async def note_answer(
        self, session: object, context: object, request: aiohttp.TraceRequestEndParams
    ) -> None:
        """Discord's own refusals come by way of a proxy, and the library waits those out."""
        headers = request.response.headers
        if request.response.status == 429 and "Via" not in headers:
            stated = headers.get("Retry-After", "")
            seconds = min(int(stated) if stated.isdecimal() else _UNSTATED_BAR, _LONGEST_BAR)
            if not self.barred_for:
                log.warning("Cloudflare bars this machine from Discord. Everything waits for %d s.", seconds)
            self._barred_until = max(self._barred_until, time.monotonic() + seconds)

    def share(self, peers: Peers, shards: Shards) -> None:
        """The limit is the whole bot's, so from now on each request takes a slot among all its processes."""
        self._peers, self._shards = peers, shards

    async def wait(self) -> None:
        """Return as soon as one more request fits the pace."""
        async with self._queue:
            if len(self._starts) == _AT_ONCE:
                await asyncio.sleep(self._starts[0] + _AT_ONCE / _REQUESTS_A_SECOND - time.monotonic())
            if wait := await self._until_our_slot():
                await asyncio.sleep(wait)
            while wait := self.barred_for:  # noqa: ASYNC110
                await asyncio.sleep(wait)
            self._starts.append(time.monotonic())

    async def _until_our_slot(self) -> float:
        try:
            return await self._peers.reserve("requests", 1 / _REQUESTS_A_SECOND)
        except StoreError:
            # Without the database, each process keeps to its shards' share.
            return self._shards.count / len(self._shards.numbers) / _REQUESTS_A_SECOND
