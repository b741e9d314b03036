"""What the gateway says of the threads that tables are in."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager, suppress

import discord

from bot.chat.base_client import BaseClient
from bot.model.errors import StoreError, Unreadable
from bot.model.table import Parked
from bot.tables.actions import places, servers
from bot.tables.game import Game
from bot.tables.refusals import NoSuchTable

log = logging.getLogger(__name__)


@contextmanager
def _unless_the_database_is_away() -> Iterator[None]:
    try:
        yield
    except StoreError as error:
        log.warning("News of a thread is left to its table's next post or daily probe: %s", error)


class ThreadEvents(BaseClient):
    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        with _unless_the_database_is_away():
            await self._park(event.thread_id, "deleted")

    async def on_raw_thread_update(self, event: discord.RawThreadUpdateEvent) -> None:
        with _unless_the_database_is_away():
            if event.data["thread_metadata"].get("locked"):
                await self._park(event.thread_id, "locked")
            else:
                await self._unlock(event.thread_id)

    async def on_shard_ready(self, shard: int) -> None:
        """A new session is not told what it missed, so each thread that was locked is looked at again."""
        if self.is_stopping:
            return
        try:
            locked = await servers.locked_tables(self.manager, shard)
        except StoreError as error:
            log.warning("Locked threads are left to their daily probe: %s", error)
            return
        for table_id in locked:
            if not self.is_stopping:
                with suppress(NoSuchTable, StoreError):
                    async with self.manager.changing(table_id) as change:
                        await change.queue("probe")

    async def _unlock(self, thread: int) -> None:
        game = await self._game_in(thread)
        if game and game.table.parked == "locked":
            async with self.manager.changing(game.table.id) as change:
                await places.unlocked(change)
            log.info("Table %s carries on: its thread is unlocked.", game.table.id)

    async def _park(self, thread: int, reason: Parked) -> None:
        game = await self._game_in(thread)
        if game and game.table.is_open:
            async with self.manager.changing(game.table.id) as change:
                await places.park(change, reason)
            log.info("Table %s is parked: %s.", game.table.id, reason)

    async def _game_in(self, thread: int) -> Game | None:
        with suppress(Unreadable):
            return None if self.is_stopping else await self.manager.game_in(thread)
        return None
