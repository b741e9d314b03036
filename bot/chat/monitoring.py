"""Serving /metrics and /health beside the bot. It watches from outside, so an unwatched bot pays nothing."""

import asyncio
import socket
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

import aiohttp
import discord
from aiohttp import web

from bot.chat import now
from bot.chat.base_client import BaseClient
from bot.model.errors import StoreError
from bot.model.shards import Health
from bot.workers.metrics import Metrics

DATABASE_PATIENCE = 3.0
_PROMETHEUS_TEXT = "text/plain; version=0.0.4; charset=utf-8"


@asynccontextmanager
async def monitoring(listener: socket.socket, client: BaseClient) -> AsyncIterator[None]:
    """Enter this before the client logs in, which is when its session takes up the hooks."""
    monitor = _Monitor(client)
    app = web.Application()
    app.router.add_get("/metrics", monitor.metrics_page)
    app.router.add_get("/health", monitor.health_page)
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.1)
    await runner.setup()
    try:
        await web.SockSite(runner, listener).start()
        yield
    finally:
        await runner.cleanup()


class _Monitor:
    def __init__(self, client: BaseClient) -> None:
        self._client = client
        self._metrics = Metrics()
        client.drawing_pool.on_drawn = self._metrics.note_drawing
        client.http_trace.on_request_end.append(self._note_answer)
        client.http_trace.on_request_exception.append(self._note_silence)

    async def metrics_page(self, request: web.Request) -> web.Response:
        page = self._metrics.page(await self._health(), *self._shards())
        return web.Response(body=page, headers={"Content-Type": _PROMETHEUS_TEXT})

    async def health_page(self, request: web.Request) -> web.Response:
        has_database, (shards, connected) = await self._health() is not None, self._shards()
        is_well = has_database and 0 < shards == connected
        facts = {"ok": is_well, "database": has_database, "shards": shards, "shards_connected": connected}
        return web.json_response(facts, status=200 if is_well else 503)

    async def _health(self) -> Health | None:
        """None while the database is not yet open, is out of reach, or is too slow."""
        if not hasattr(self._client, "manager"):
            return None
        try:
            async with asyncio.timeout(DATABASE_PATIENCE):
                return await self._client.manager.health()
        except (StoreError, TimeoutError):
            return None

    def _shards(self) -> tuple[int, int]:
        """How many this process runs, and how many of them are connected."""
        client = self._client
        return len(client.shard_ids or range(client.shard_count or 0)), len(client.gateway.connected)

    async def _note_answer(
        self, session: object, context: object, request: aiohttp.TraceRequestEndParams
    ) -> None:
        if request.response.status >= 400:
            self._metrics.note_refusal(request.response.status)
        match request.url.parts:
            case *_, "interactions", interaction, _, "callback":
                # Its id says when Discord made it, so the time that it waited for a busy bot counts too.
                made = discord.utils.snowflake_time(int(interaction)).timestamp()
                self._metrics.note_acknowledgement(max(0, now() - made))

    async def _note_silence(
        self, session: object, context: object, request: aiohttp.TraceRequestExceptionParams
    ) -> None:
        if not isinstance(request.exception, asyncio.CancelledError):
            self._metrics.note_refusal(None)
