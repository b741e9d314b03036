"""Emptying the outbox: one delivery at a time for each table and tournament, each done once."""

import logging
from typing import Any

import discord

from bot.chat import now
from bot.chat.base_client import BaseClient
from bot.chat.outbox.attempt import Attempt, Made, Way
from bot.chat.outbox.table_attempt import TableAttempt
from bot.chat.outbox.tournament_attempt import TournamentAttempt
from bot.chat.transport import codes, sending
from bot.chat.transport.sending import NETWORK_TROUBLE
from bot.model.delivery import Delivery, Subject
from bot.model.errors import StoreError
from bot.tables import deliveries
from bot.tables.refusals import NoSuchTable
from bot.tables.time.pace import MINUTE
from bot.tournaments.refusals import NoSuchTournament
from bot.workers.queues import TryLater
from games.core.language import speaking

log = logging.getLogger(__name__)

_ATTEMPTS: dict[Subject, type[TableAttempt | TournamentAttempt]] = {
    "table": TableAttempt,
    "tournament": TournamentAttempt,
}
# A server at its limit of threads has room again when one is archived.
_WAIT_FOR_ROOM = 10 * MINUTE
_NOT_A_BUG = (TryLater, StoreError, NoSuchTable)


async def deliver_next(client: BaseClient, subject_id: str) -> bool:
    """Do the oldest delivery of that table or tournament. Returns whether there may be another."""
    delivery = await deliveries.take_next(client.manager, subject_id)
    if delivery is None:
        return False
    name = f"{delivery.subject.capitalize()} {subject_id}"
    try:
        attempt: Attempt[Any] = await _ATTEMPTS[delivery.subject].load(client, subject_id, delivery)
        with speaking(attempt.language):
            return not (await _deliver(client, attempt, delivery, name) and delivery.is_last)
    except (NoSuchTable, NoSuchTournament):
        return False


async def _deliver(client: BaseClient, attempt: Attempt[Made], delivery: Delivery, name: str) -> bool:
    """Whether it is done. One that fails by a fault of ours is dropped, to let the next go."""
    for way in attempt.ways():
        try:
            made = await _past_the_word_filter(attempt, way)
            break
        except _NOT_A_BUG:
            raise
        except Exception as error:
            if _will_pass(error, delivery):
                raise TryLater(repr(error)) from error
            if await attempt.settle_refusal(error):
                return False
            if isinstance(error, discord.HTTPException):
                log.exception("%s: Discord will not take its %s.", name, delivery.kind)
            else:
                log.exception("%s: its %s failed.", name, delivery.kind)
    else:
        await attempt.dropped()
        return False
    try:
        await attempt.delivered(made)
    except _NOT_A_BUG:
        raise
    except Exception:
        log.exception("%s: its %s is done, but could not be noted.", name, delivery.kind)
        await deliveries.discard(client.manager, delivery)
    return True


async def _past_the_word_filter(attempt: Attempt[Made], way: Way[Made]) -> Made:
    try:
        return await way()
    except discord.HTTPException as error:
        if error.code not in codes.WORDS_REFUSED:
            raise
    # A server's word filter can object only to names.
    attempt.hide_names()
    return await way()


def _will_pass(error: Exception, delivery: Delivery) -> bool:
    if not isinstance(error, discord.HTTPException):
        return isinstance(error, NETWORK_TROUBLE)
    has_waited = now() - (delivery.attempted_at or now()) >= _WAIT_FOR_ROOM
    return sending.will_pass(error) or (error.code in codes.TOO_MANY_THREADS and not has_waited)
