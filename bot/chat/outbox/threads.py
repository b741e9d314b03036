"""Opening a table's thread, adding and removing its players, and retiring it after the game."""

import functools
import logging
from collections.abc import Sequence

import discord

from bot.chat import now
from bot.chat.base_client import BaseClient
from bot.chat.messages.markdown import clip
from bot.chat.screens import lobby
from bot.chat.transport import codes, sending, undocumented
from bot.model.delivery import Delivery
from bot.model.table import Parked
from bot.tables import deliveries
from bot.tables.actions import places
from bot.tables.actions.profiles import who_may_be_pinged
from bot.tables.game import Game
from bot.tables.results import history
from bot.tables.time.availability import end_of_quiet, is_quiet
from bot.tables.time.pace import MINUTE
from bot.words import _
from bot.words.names import seat_names
from games.core.phrases import listed

log = logging.getLogger(__name__)

_LONGEST_NAME = 100
_ADD_AGAIN_AFTER = 10 * MINUTE


class CannotPost(Exception):
    """The table's place is at fault, not the delivery. `thread` is one that was opened all the same."""

    def __init__(self, reason: Parked, thread: int | None = None) -> None:
        self.reason = reason
        self.thread = thread


async def open_thread(client: BaseClient, game: Game, delivery: Delivery) -> int:
    """Returns the thread's id. A public one has that of the lobby message, so making it again is harmless."""
    place = game.table.place
    thread = place.thread or place.message
    assert thread is not None
    if place.thread is None and place.private:
        thread = await _open_private(client, game, is_retry=delivery.attempted_at is not None)
    elif await deliveries.has_another_table(client.manager, thread, game.table.id):
        channel = client.get_partial_messageable(place.lobby)
        await sending.edit_if_possible(client, channel, thread, lobby.moved_below(game))
        return thread
    elif place.thread is None:
        try:
            await undocumented.start_thread(client, place.channel, thread, _name(game))
        except discord.HTTPException as error:
            if error.code != codes.THREAD_EXISTS:
                raise
    if place.private:
        await _admit_privately(client, game, thread, delivery)
        # Reopening a table empties its outbox.
        await expel(client, game)
    else:
        await admit(client, game, thread, game.people)
    return thread


async def retire(client: BaseClient, game: Game) -> None:
    """Let a finished game's thread leave the channel's list after a day, if it is the bot's own."""
    table = game.table
    if not table.place.thread or await deliveries.has_another_table(
        client.manager, table.place.thread, table.id
    ):
        return
    try:
        thread = client.get_channel(table.place.thread) or await client.fetch_channel(table.place.thread)
        if isinstance(thread, discord.Thread) and client.user and thread.owner_id == client.user.id:
            await thread.edit(auto_archive_duration=sending.DAY_IN_MINUTES)
    except discord.HTTPException as error:
        log.info("Table %s: its thread keeps its auto-archive time: %s", table.id, error)


async def _open_private(client: BaseClient, game: Game, *, is_retry: bool) -> int:
    server, channel = game.table.server, game.table.place.channel
    found = is_retry and await undocumented.find_private_thread(client, server, channel, _tag(game))
    return found or await undocumented.start_private_thread(client, channel, _name(game))


def _name(game: Game) -> str:
    # Translators: the name of a game's thread.
    name = _("{game}: {names}", game=game.rules.title, names=listed(seat_names(game)))
    return clip(name, _LONGEST_NAME - len(_tag(game))) + _tag(game)


def _tag(game: Game) -> str:
    return f" #{game.table.tag}"


async def admit(client: BaseClient, game: Game, thread: int, users: Sequence[int]) -> None:
    """Add the users to the thread. That notifies them, so anyone in their quiet hours is left for later."""
    later: dict[int, float] = {}
    profiles = await client.manager.profiles(game.people)
    for user in users:
        if is_quiet(profiles[user], now()):
            later[user] = end_of_quiet(profiles[user], now())
            continue
        try:
            await _add(client, thread, user)
        except discord.HTTPException as error:
            log.info("Table %s: a player could not be added to its thread: %s", game.table.id, error)
            if sending.will_pass(error):
                later[user] = now() + _ADD_AGAIN_AFTER
    if later or any(seat.to_admit for seat in game.table.seats):
        async with client.manager.changing(game.table.id) as change:
            places.admit_later(change, later)


async def _admit_privately(client: BaseClient, game: Game, thread: int, delivery: Delivery) -> None:
    """Nobody is left for later, since they could not see their game: it waits until all are in."""
    shut_out = [user for user in game.people if await _is_shut_out(client, game, thread, user)]
    if not shut_out:
        return
    channel = client.get_partial_messageable(game.table.place.channel)
    pinged = await who_may_be_pinged(client.manager, game.people)
    screen = lobby.shut_out(game, shut_out, pinged, delivery.mark)
    await sending.send_if_allowed(channel, game.table.id, delivery, screen, pinged)
    raise CannotPost("shut_out", thread)


async def _is_shut_out(client: BaseClient, game: Game, thread: int, user: int) -> bool:
    """Try to add the user. One who has left the server is not waited for: their turn falls overdue."""
    try:
        await _add(client, thread, user)
    except discord.HTTPException as error:
        if sending.will_pass(error) or error.code in (*codes.UNKNOWN_PLACE, codes.LOCKED):
            raise
        log.info("Table %s: a player could not be added to its thread: %s", game.table.id, error)
        is_in = await sending.is_in_thread(client, thread, user)
        return not is_in and await sending.is_member(client, game.table.server, user)
    return False


async def _add(client: BaseClient, thread: int, user: int) -> None:
    await sending.unarchiving(client, thread, lambda: undocumented.add_to_thread(client, thread, user))


async def expel(client: BaseClient, game: Game) -> None:
    """Take whoever a moderator has removed out of the game's private thread, unless that was there before."""
    place = game.table.place
    if not place.private or place.in_place or place.thread is None:
        return
    for user in await history.removed_players(client.manager.reader, game.table):
        remove = functools.partial(undocumented.remove_from_thread, client, place.thread, user)
        try:
            await sending.unarchiving(client, place.thread, remove)
        except discord.HTTPException as error:
            if sending.will_pass(error) or error.code == codes.LOCKED:
                raise
            if error.status != 404:
                log.warning("Table %s: a removed player is still in its thread: %s", game.table.id, error)
