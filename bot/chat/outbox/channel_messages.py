"""Delivering what a table says outside its thread: its lobby, calls to the host, and its result."""

import discord

from bot.chat.base_client import BaseClient
from bot.chat.screens import lobby, lobby_calls, post
from bot.chat.transport import sending
from bot.model.delivery import Delivery
from bot.tables.actions import places
from bot.tables.actions.profiles import who_may_be_pinged
from bot.tables.game import Game

CALLS_TO_THE_HOST = {"ready": lobby_calls.ready, "closing": lobby_calls.closing}


async def show_lobby(client: BaseClient, game: Game, delivery: Delivery) -> int | None:
    table, screen = game.table, lobby.lobby(game, delivery.mark)
    channel = client.get_partial_messageable(table.place.lobby)
    if table.place.message:
        if not await sending.edit_if_possible(client, channel, table.place.message, screen):
            async with client.manager.changing(table.id) as change:
                places.lose_lobby(change, table.place.message)
    elif table.status not in ("cancelled", "expired"):
        guests = await who_may_be_pinged(client.manager, table.guests.to_ping)
        found = await sending.find(channel, delivery)
        return found or await sending.send(channel, screen, delivery.mark, guests)
    return None


async def call_host(client: BaseClient, game: Game, delivery: Delivery) -> None:
    table, screen = game.table, CALLS_TO_THE_HOST[delivery.kind](game, delivery.mark)
    if not (screen and table.host and table.place.message):
        return
    if await sending.is_deleted(client, table.place.lobby, table.place.message):
        async with client.manager.changing(table.id) as change:
            places.lose_lobby(change, table.place.message)
        return
    channel = client.get_partial_messageable(table.place.lobby)
    await sending.send_if_allowed(channel, game.table.id, delivery, screen, [table.host])


async def announce_result(client: BaseClient, game: Game, delivery: Delivery) -> None:
    channel = client.get_partial_messageable(game.table.place.channel)
    # A forum holds only threads.
    if not isinstance(client.get_channel(channel.id), discord.ForumChannel):
        await sending.send_if_allowed(
            channel, game.table.id, delivery, post.result_line(game, delivery.mark), []
        )
