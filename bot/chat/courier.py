"""Emptying the outbox: one errand at a time for each table, each done once."""

import logging

import discord

from bot.chat import codes
from bot.chat.ask import NETWORK_TROUBLE
from bot.chat.errands import Errands
from bot.chat.host import Host, now
from bot.store import outbox
from bot.store.rows import Delivery, Parked
from bot.tables import places
from bot.tables.crew import TryLater
from bot.tables.errors import NoSuchTable

log = logging.getLogger(__name__)


class Courier:
    def __init__(self, host: Host) -> None:
        self._host = host
        self._manager = host.manager

    async def deliver_next(self, table_id: str) -> bool:
        """Do the table's oldest errand. Returns whether there may be another."""
        manager = self._manager
        delivery = await outbox.first(manager.reader, table_id)
        if delivery is None:
            return False
        # Marked before it is sent: after a crash, the mark is what says to look before sending again.
        if delivery.attempted_at is None:
            async with manager.database.one_statement() as sql:
                if not await outbox.mark_attempted(sql, delivery, now()):
                    return True
        try:
            await self._attempt(table_id, delivery)
        except NoSuchTable:
            return False
        return True

    async def _attempt(self, table_id: str, delivery: Delivery) -> None:
        game, made = await self._manager.game(table_id), None
        if delivery.kind == "thread" and not (game.table.place.thread or game.table.place.message):
            # The message that the thread was to hang on has been deleted.
            async with self._manager.changing(table_id) as change:
                await places.park(change, "no_thread")
            return
        try:
            made = await Errands(self._host, game, delivery).run()
        except NETWORK_TROUBLE as error:
            raise TryLater(repr(error)) from error
        except discord.HTTPException as error:
            if _will_pass(error):
                raise TryLater(str(error)) from error
            is_edit = delivery.kind == "lobby" and game.table.place.message is not None
            has_thread = game.table.place.thread is not None
            if not is_edit and (reason := _reason_to_park(error, has_thread=has_thread)):
                log.warning("Table %s is parked (%s): %s", table_id, reason, error)
                async with self._manager.changing(table_id) as change:
                    # The refusal may be from a place that the table has left meanwhile.
                    if change.table.place == game.table.place:
                        await places.park(change, reason)
                        if delivery.kind == "lobby":
                            await places.delivered(change, delivery)
                return
            log.exception(
                "Table %s: Discord will not take its %s, which is dropped.", table_id, delivery.kind
            )
        async with self._manager.changing(table_id) as change:
            await places.delivered(change, delivery, made)


def _will_pass(error: discord.HTTPException) -> bool:
    """A bad token, or a 403 with no code (a proxy's), says nothing about this table."""
    is_ours_to_mend = error.status == 401 or (error.status == 403 and not error.code)
    return error.status >= 500 or error.status == 429 or error.code in codes.OVERLOADED or is_ours_to_mend


def _reason_to_park(error: discord.HTTPException, *, has_thread: bool) -> Parked | None:
    """None means that the request itself was at fault, and that the next errand may well succeed."""
    if not has_thread:
        return "no_thread"
    if error.code in codes.UNKNOWN_PLACE:
        return "deleted"
    if error.code in (codes.LOCKED, codes.ARCHIVED):
        return "locked"
    if error.code in codes.TOO_MANY_THREADS:
        return "no_thread"
    return "forbidden" if error.status == 403 else None
