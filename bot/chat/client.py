"""The bot: its parts, started and stopped in order."""

import asyncio
import logging
from collections.abc import Awaitable
from concurrent.futures import Executor
from contextlib import AsyncExitStack
from pathlib import Path
from typing import Any

import discord
from discord import app_commands

from bot.chat.ask import Interaction
from bot.chat.courier import Courier
from bot.chat.features.catalog import COMMANDS
from bot.chat.host import Host, now
from bot.chat.router import route
from bot.chat.sync import sync_if_changed
from bot.store import outbox, servers, tables
from bot.store.database import open_database
from bot.store.rows import Parked
from bot.tables import places
from bot.tables.change import Change
from bot.tables.computer import Computer
from bot.tables.crew import Crew, Idle
from bot.tables.manager import Manager
from bot.tables.thinking import Thinkers
from bot.tables.timekeeper import Timekeeper

log = logging.getLogger(__name__)

# Three stages each get this long to finish, which keeps a shutdown within ten seconds.
_GRACE = 2.5


def _just_wait(wait: Awaitable[Any]) -> Awaitable[Any]:
    return wait


class Threadtop(Host):
    def __init__(
        self, database: Path, *, idle: Idle = _just_wait, thinkers: Executor | None = None, **options: Any
    ) -> None:
        super().__init__(**options)
        self.tree = app_commands.CommandTree(
            self,
            # In a DM a command can at least say where to go.
            allowed_contexts=app_commands.AppCommandContext(guild=True, dm_channel=True),
            allowed_installs=app_commands.AppInstallationType(guild=True),
        )
        for command in COMMANDS:
            self.tree.add_command(command)
        self._path = database
        self._idle = idle
        self.thinkers = Thinkers(thinkers)
        self._parts = AsyncExitStack()
        self._closing = asyncio.Lock()

    async def setup_hook(self) -> None:
        parts = self._parts
        database = await parts.enter_async_context(open_database(self._path))
        manager = self.manager = Manager(database, now)
        await sync_if_changed(self.tree, database)
        for part in (self.panel_easel, self.post_easel, self.replay_easel, self.thinkers):
            parts.callback(part.close)

        self._courier = Crew("courier", Courier(self).deliver_next, self._idle)
        self._computer = Crew("computer", Computer(manager, self.thinkers).make_a_move, self._idle)
        self._timekeeper = Timekeeper(manager, self._idle, self._may_be_in)
        manager.listeners += [self._follow_up, self._timekeeper.notice]
        # They stop in the reverse order, so the courier can post what the others finish with.
        parts.push_async_callback(self._courier.stop, _GRACE)
        parts.push_async_callback(self._computer.stop, _GRACE)
        parts.push_async_callback(self._timekeeper.stop)
        await self._timekeeper.start()
        for table_id in await outbox.waiting_tables(database.reader):
            self._courier.call(table_id)
        for table_id in await tables.ids_for_the_computer(database.reader):
            self._computer.call(table_id)

    async def close(self) -> None:
        self.is_stopping = True
        async with self._closing:
            try:
                if self.answering:
                    await asyncio.wait(self.answering, timeout=_GRACE)
                for task in self.answering:
                    task.cancel()
                await self._parts.aclose()
            finally:
                await super().close()

    def _may_be_in(self, server: int) -> bool:
        return not self.is_ready() or self.get_guild(server) is not None

    def _follow_up(self, change: Change) -> None:
        if change.has_errands:
            self._courier.call(change.table.id)
        if change.table.computer_due:
            self._computer.call(change.table.id)

    async def on_interaction(self, interaction: Interaction) -> None:
        if interaction.type is discord.InteractionType.component:
            await route(interaction)

    async def on_shard_connect(self, shard: int) -> None:
        self._timekeeper.online(shard)

    async def on_shard_resumed(self, shard: int) -> None:
        self._timekeeper.online(shard)

    async def on_shard_disconnect(self, shard: int) -> None:
        self._timekeeper.offline(shard)

    async def on_ready(self) -> None:
        """Catch up on removals. A server in an outage is still listed, so it does not count as one."""
        if self.is_stopping:
            return
        async with self.manager.database.writing() as sql:
            await servers.set_present(sql, {guild.id for guild in self.guilds}, now())
        self._timekeeper.look_again()

    async def on_guild_join(self, guild: discord.Guild) -> None:
        await self._set_removed(guild, None)

    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await self._set_removed(guild, now())

    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        await self._park(event.thread_id, "deleted")

    async def on_raw_thread_update(self, event: discord.RawThreadUpdateEvent) -> None:
        if event.data["thread_metadata"].get("locked"):
            await self._park(event.thread_id, "locked")

    async def _set_removed(self, guild: discord.Guild, when: float | None) -> None:
        if self.is_stopping:
            return
        async with self.manager.database.writing() as sql:
            await servers.set_removed(sql, guild.id, when)

    async def _park(self, thread: int, reason: Parked) -> None:
        game = None if self.is_stopping else await self.manager.game_in(thread)
        if game and game.table.is_open:
            async with self.manager.changing(game.table.id) as change:
                await places.park(change, reason)
            log.info("Table %s is parked: %s.", game.table.id, reason)
