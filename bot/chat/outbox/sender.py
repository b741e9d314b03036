"""Emptying the outbox: one delivery at a time for each table, each done once."""

import logging
from collections.abc import Awaitable, Callable

import discord

from bot.chat import languages, now
from bot.chat.base_client import BaseClient
from bot.chat.outbox.attempt import Attempt
from bot.chat.outbox.threads import CannotPost
from bot.chat.transport import codes, sending
from bot.chat.transport.sending import NETWORK_TROUBLE
from bot.model.delivery import Delivery
from bot.model.errors import StoreError
from bot.model.table import Parked
from bot.tables import deliveries
from bot.tables.actions import places
from bot.tables.game import Game
from bot.tables.refusals import NoSuchTable
from bot.tables.time.pace import MINUTE
from bot.workers.queues import TryLater
from games.core.language import speaking

log = logging.getLogger(__name__)

# A server at its limit of threads has room again when one is archived.
_WAIT_FOR_ROOM = 10 * MINUTE
_NEWS = ("post", "reminder", "overdue", "remedy", "back", "running")
_NOT_A_BUG = (TryLater, StoreError, NoSuchTable)


class Sender:
    def __init__(self, client: BaseClient) -> None:
        self._client = client
        self._manager = client.manager

    async def deliver_next(self, table_id: str) -> bool:
        """Do the table's oldest delivery. Returns whether there may be another."""
        delivery = await deliveries.take_next(self._manager, table_id)
        if delivery is None:
            return False
        try:
            game = await self._manager.game(table_id)
            with speaking(languages.of_table(game.table)):
                return not (await self._attempt(game, delivery) and delivery.is_last)
        except NoSuchTable:
            return False

    async def _attempt(self, game: Game, delivery: Delivery) -> bool:
        """Whether it is done. One that fails by a fault of ours is tried plainly, and then dropped."""
        table_id, attempt = game.table.id, Attempt(self._client, game, delivery)
        for way in (attempt.run, attempt.run_plainly) if delivery.kind in _NEWS else (attempt.run,):
            try:
                made = await _run(way, game, delivery)
            except CannotPost as refusal:
                await self._park(game, delivery, refusal)
                return False
            except _NOT_A_BUG:
                raise
            except discord.HTTPException:
                log.exception("Table %s: Discord will not take its %s.", table_id, delivery.kind)
            except Exception:
                log.exception("Table %s: its %s failed.", table_id, delivery.kind)
            else:
                await self._record(table_id, delivery, made)
                return True
        async with self._manager.changing(table_id) as change:
            is_owed = await places.dropped(change, delivery)
        if is_owed:
            raise TryLater("The turn has not been announced, so its clock waits.")
        return False

    async def _record(self, table_id: str, delivery: Delivery, made: int | None) -> None:
        try:
            async with self._manager.changing(table_id) as change:
                await places.delivered(change, delivery, made)
        except _NOT_A_BUG:
            raise
        except Exception:
            log.exception("Table %s: its %s is done, but could not be noted.", table_id, delivery.kind)
            await deliveries.discard(self._manager, delivery)

    async def _park(self, game: Game, delivery: Delivery, refusal: CannotPost) -> None:
        log.warning("Table %s is parked (%s): %s", game.table.id, refusal.reason, refusal.__cause__ or "")
        async with self._manager.changing(game.table.id) as change:
            # The refusal may be from a place that the table has left meanwhile.
            if change.table.place == game.table.place:
                if refusal.thread:
                    places.thread_opened(change, refusal.thread)
                await places.park(change, refusal.reason)
                if delivery.kind == "lobby":
                    await places.delivered(change, delivery)


async def _run(way: Callable[[], Awaitable[int | None]], game: Game, delivery: Delivery) -> int | None:
    """Run a delivery, and sort Discord's refusals into those that will pass and those that park a table."""
    place = game.table.place
    will_have_thread = place.thread or (delivery.kind == "thread" and place.message)
    if delivery.kind not in ("lobby", "sweep", "retire", "expel") and not will_have_thread:
        raise CannotPost("no_thread")
    try:
        return await way()
    except NETWORK_TROUBLE as error:
        raise TryLater(repr(error)) from error
    except discord.HTTPException as error:
        has_waited = now() - (delivery.attempted_at or now()) >= _WAIT_FOR_ROOM
        if sending.will_pass(error) or (error.code in codes.TOO_MANY_THREADS and not has_waited):
            raise TryLater(str(error)) from error
        is_optional = delivery.kind == "probe" or (delivery.kind == "lobby" and place.message is not None)
        if not is_optional and (reason := _reason_to_park(error, has_thread=place.thread is not None)):
            raise CannotPost(reason) from error
        raise


def _reason_to_park(error: discord.HTTPException, *, has_thread: bool) -> Parked | None:
    """None means that the request itself was at fault, and that the next delivery may well succeed."""
    if not has_thread:
        return "no_thread"
    if error.code in codes.UNKNOWN_PLACE:
        return "deleted"
    if error.code in (codes.LOCKED, codes.ARCHIVED):
        return "locked"
    if error.code in codes.TOO_MANY_THREADS:
        return "no_thread"
    return "forbidden" if error.status == 403 else None
