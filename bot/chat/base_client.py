"""What handlers need of the running bot."""

import asyncio
from concurrent.futures import Executor
from typing import Any

import aiohttp
import discord

from bot.chat.transport.connector import PacedConnector
from bot.chat.transport.gateway import Gateway
from bot.chat.transport.membership import Membership
from bot.chat.transport.press_limit import PressLimit
from bot.chat.transport.rate_limit import RateLimit
from bot.chat.transport.server_cache import cache_little, drop_unlisted
from bot.chat.transport.server_names import ServerNames
from bot.chat.transport.undocumented import set_connector
from bot.chat.transport.uplink import Uplink
from bot.tables.manager import Manager
from bot.workers.drawing import Drawing
from bot.workers.drawing_pool import DrawingPool
from bot.workers.picture_cache import PictureCache
from bot.workers.queues import Idle
from bot.workers.replays import Replays
from bot.workers.reviews import Reviews
from bot.workers.search_pool import SearchPool


class BaseClient(discord.AutoShardedClient):
    manager: Manager
    search_pool: SearchPool

    def __init__(
        self,
        *,
        idle: Idle,
        gateway_url: str | None = None,
        privacy_url: str | None = None,
        always_sync: bool = False,
        drawing_threads: Executor | None = None,
        **options: Any,
    ) -> None:
        """With `drawing_threads`, pictures are drawn there, and not in processes of the bot's own."""
        self.rate_limit = RateLimit()
        self.http_trace = aiohttp.TraceConfig()
        self.http_trace.on_request_end.append(self.rate_limit.note_answer)
        self.uplink = Uplink()
        self.uplink.watch(self.http_trace)
        super().__init__(
            intents=discord.Intents(guilds=True),
            allowed_mentions=discord.AllowedMentions.none(),
            member_cache_flags=discord.MemberCacheFlags.none(),
            max_messages=None,
            http_trace=self.http_trace,
            **options,
        )
        cache_little(self)
        drop_unlisted(self)
        self.idle = idle
        self.drawing_pool = DrawingPool(drawing_threads)
        self.picture_cache = PictureCache(self.drawing_pool, idle)
        self.panel_drawing = Drawing(self.picture_cache, "panel")
        self.post_drawing = Drawing(self.picture_cache, "post")
        self.replays = Replays(self.picture_cache)
        self.reviews = Reviews()
        self.press_limit = PressLimit()
        self.membership = Membership(self)
        self.server_names = ServerNames(self)
        self.answering: set[asyncio.Task[Any]] = set()
        """The interactions in hand, which a shutdown waits for."""
        self.is_stopping = False
        self.privacy_url = privacy_url
        self.always_sync = always_sync
        """Whether to register the slash commands even if they have not changed."""
        self.syncing: asyncio.Task[bool] | None = None
        self.gateway = Gateway(self, gateway_url)

    async def login(self, token: str) -> None:
        """A bar by Cloudflare is waited out, since a service that restarted at once would prolong it."""
        while True:
            await set_connector(self, PacedConnector(self.rate_limit))
            try:
                return await super().login(token)
            except discord.HTTPException:
                if not self.rate_limit.barred_for or hasattr(self, "manager"):
                    raise
            await asyncio.sleep(self.rate_limit.barred_for)

    async def connect(self, *, reconnect: bool = True) -> None:
        await self.gateway.run(self.manager.shards, self.manager.peers)

    async def close(self) -> None:
        if self.syncing:
            self.syncing.cancel()
        await self.gateway.close()
        await super().close()


Interaction = discord.Interaction[BaseClient]
