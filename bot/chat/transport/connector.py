"""When each request may go to Discord, and how an upload does."""

import asyncio
from contextlib import ExitStack
from typing import Any

import aiohttp
from aiohttp.connector import Connection

from bot.chat.transport.rate_limit import RateLimit

# A new connection costs two round trips, and people think between taps. Cloudflare allows 400 seconds.
_KEPT_OPEN = 120
MOST_UPLOADS = 32
"""At once. On a slow uplink, more would leave no room for acknowledgements, and none would end sooner."""


class PacedConnector(aiohttp.TCPConnector):
    """Every request asks it for a connection, so the library's own retries are paced too."""

    def __init__(self, rate_limit: RateLimit) -> None:
        super().__init__(limit=0, keepalive_timeout=_KEPT_OPEN)
        self._rate_limit = rate_limit
        self._uploads = asyncio.Semaphore(MOST_UPLOADS)

    async def connect(self, req: aiohttp.ClientRequest, *args: Any, **kwargs: Any) -> Connection:
        # Answers to interactions carry no bot token, and do not count against the limit.
        if "Authorization" in req.headers:
            await self._rate_limit.wait()
        elif self._rate_limit.barred_for:
            # An answer would expire while it waited, and the gateway tries again by itself.
            raise aiohttp.ClientConnectionError("Cloudflare bars this machine from Discord.")
        with ExitStack() as held:
            if isinstance(req.body, aiohttp.MultipartWriter):
                await self._uploads.acquire()
                held.callback(self._uploads.release)
                # The library would make nine writes of it, and each would go as a packet of its own.
                await req.update_body(await req.body.as_bytes())
            connection = await super().connect(req, *args, **kwargs)
            connection.add_callback(held.pop_all().close)
        return connection
