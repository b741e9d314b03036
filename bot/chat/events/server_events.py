"""What the gateway says of the servers that the bot is in."""

import asyncio

import discord

from bot.chat.events.thread_events import ThreadEvents
from bot.tables.time.interruptions import Reach
from bot.workers.scheduler import Scheduler


class ServerEvents(ThreadEvents):
    _scheduler: Scheduler

    async def connect(self, *, reconnect: bool = True) -> None:
        watching = asyncio.create_task(
            self._scheduler.watch_for_freezes(lambda: not self.rate_limit.barred_for)
        )
        try:
            await super().connect(reconnect=reconnect)
        finally:
            watching.cancel()

    def _reach_of(self, server: int) -> Reach | None:
        """A server in an outage is still listed, so it does not count as a removal.

        One on another process's shard is never listed, so its absence says nothing.
        """
        if not (self.is_ready() and self.manager.shards.holds(server)):
            return None
        if guild := self.get_guild(server):
            return "unavailable" if guild.unavailable else "available"
        return "removed"

    async def on_shard_connect(self, shard: int) -> None:
        self._scheduler.online(shard)

    async def on_shard_resumed(self, shard: int) -> None:
        self._scheduler.online(shard)

    async def on_shard_disconnect(self, shard: int) -> None:
        self._scheduler.offline(shard)

    async def on_ready(self) -> None:
        self._scheduler.check_servers()

    async def on_shard_ready(self, shard: int) -> None:
        """One shard's new session brings no `on_ready`, and no event for an outage that began before it."""
        if self.is_ready():
            self._scheduler.check_servers()
        await super().on_shard_ready(shard)

    async def on_guild_join(self, guild: discord.Guild) -> None:
        self._scheduler.set_reach(guild.id, "available")

    async def on_guild_available(self, guild: discord.Guild) -> None:
        if self.is_ready():
            self._scheduler.set_reach(guild.id, "available")

    async def on_guild_unavailable(self, guild: discord.Guild) -> None:
        self._scheduler.set_reach(guild.id, "unavailable")

    async def on_guild_remove(self, guild: discord.Guild) -> None:
        self._scheduler.set_reach(guild.id, "removed")
