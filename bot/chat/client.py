"""The bot: its parts, started and stopped in order."""

import asyncio
from collections.abc import Awaitable
from concurrent.futures import Executor
from contextlib import AsyncExitStack
from functools import partial
from pathlib import Path
from typing import Any

import discord
from discord import app_commands

from bot.chat import now
from bot.chat.base_client import Interaction
from bot.chat.command_sync import sync_if_changed
from bot.chat.commands.registry import COMMANDS
from bot.chat.events.server_events import ServerEvents
from bot.chat.events.thread_events import ThreadEvents
from bot.chat.outbox.sender import deliver_next
from bot.chat.router import route
from bot.chat.transport import portal
from bot.model.errors import Barred
from bot.model.events import Erased
from bot.model.location import Location
from bot.words.names import forget_names
from bot.workers.queues import Idle
from bot.workers.search_pool import SearchPool
from bot.workers.starting import open_manager, start_workers

# Three stages each get this long to finish, which keeps a shutdown within ten seconds.
_GRACE = 2.5


def _just_wait(wait: Awaitable[Any]) -> Awaitable[Any]:
    return wait


class Threadtop(ServerEvents, ThreadEvents):
    def __init__(
        self,
        database: Location,
        *,
        backups: Path | None = None,
        adopt: bool = False,
        moved: bool = False,
        idle: Idle = _just_wait,
        search_threads: Executor | None = None,
        **options: Any,
    ) -> None:
        """With `adopt`, a database that belongs to another Discord application becomes this one's.

        With `moved`, one that is a copy is not taken for a restored backup.
        """
        super().__init__(idle=idle, **options)
        self.tree = app_commands.CommandTree(
            self,
            # In a DM a command can at least say where to go.
            allowed_contexts=app_commands.AppCommandContext(guild=True, dm_channel=True),
            allowed_installs=app_commands.AppInstallationType(guild=True),
        )
        for command in COMMANDS:
            self.tree.add_command(command)
        self._location = database
        self._backups = backups
        self._adopt = adopt
        self._moved = moved
        self.search_pool = SearchPool(search_threads)
        self._parts = AsyncExitStack()
        self._closing = asyncio.Lock()

    async def setup_hook(self) -> None:
        parts, shards = self._parts, await self.gateway.plan()
        self.manager = await parts.enter_async_context(
            open_manager(
                self._location,
                self.application_id,
                now,
                its_servers=lambda: portal.server_ids(self),
                backups=self._backups,
                adopt=self._adopt,
                moved=self._moved,
                shards=shards,
            )
        )
        self.manager.events.subscribe(Barred, self.gateway.give_up)
        self.manager.events.subscribe(Erased, self._forget_names)
        self.rate_limit.share(self.manager.peers, shards)
        async with self.manager.peers.one_at_a_time("commands"):
            await sync_if_changed(self.tree)
        parts.callback(self.picture_cache.clear)
        parts.push_async_callback(self.drawing_pool.close)
        parts.push_async_callback(self.search_pool.close)
        self._scheduler = await start_workers(
            parts,
            self.manager,
            deliver_next=partial(deliver_next, self),
            reach_of=self._reach_of,
            search_pool=self.search_pool,
            idle=self.idle,
            grace=_GRACE,
        )

    def _forget_names(self, _: Erased) -> None:
        """Someone has been erased, perhaps by another process, and what is kept may bear their name."""
        forget_names()
        self.picture_cache.clear()

    async def close(self) -> None:
        self.is_stopping = True
        # First, because answers may be waiting for them.
        self.reviews.close()
        async with self._closing:
            try:
                if self.answering:
                    await asyncio.wait(self.answering, timeout=_GRACE)
                for task in self.answering:
                    task.cancel()
                await self._parts.aclose()
            finally:
                await super().close()

    async def on_interaction(self, interaction: Interaction) -> None:
        if interaction.type in (discord.InteractionType.component, discord.InteractionType.modal_submit):
            await route(interaction)
