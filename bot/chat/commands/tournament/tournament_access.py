"""Which tournament a command or a press is about, and who may organise it."""

import discord
from discord import app_commands

from bot.chat.base_client import Interaction
from bot.chat.interactions.request import Declined, Request, Suggestions, suggesting
from bot.chat.messages.ids import Press
from bot.chat.messages.markdown import clip
from bot.model.tournament import Tournament
from bot.tournaments import organising
from bot.tournaments.refusals import NoSuchTournament
from bot.words import _, ngettext
from bot.words.tournaments import title
from games.core.translation import N_

WHICH_TOURNAMENT = N_("Which one, if this channel has several")


def require_organiser(request: Request) -> None:
    """The permission comes with the interaction, so a tournament is organised only from its own channel."""
    if not request.may_manage_threads:
        raise Declined(
            _("Organising a tournament takes the Manage Threads permission. Ask someone who has it.")
        )


async def tournament_here(request: Request, chosen: str = "") -> Tournament:
    """The chosen one of this channel's; or its unfinished one, this thread's, or its latest."""
    server = request.caller.server
    found = await organising.in_channel(request.manager, _channel(request.interaction))
    if chosen:
        found = [each for each in found if chosen.strip().casefold() in (each.id, title(each).casefold())]
    elif game := await request.manager.game_in(request.interaction.channel_id or 0):
        table = game.table
        found = [each for each in found if each.id == table.tournament or table.id in each.tables] or found
    if not found or found[0].server != server:
        raise NoSuchTournament
    if sum(each.is_open for each in found) > 1:
        raise Declined(_("This channel has more than one tournament. Pick one with the `tournament` option."))
    return found[0]


async def pressed_tournament(request: Request, press: Press) -> Tournament:
    """An id is only a claim: the tournament must be of this channel."""
    tournament = await organising.load(request.manager, press.table)
    if tournament.channel != _channel(request.interaction):
        raise NoSuchTournament
    return tournament


@suggesting
async def suggest_tournaments(interaction: Interaction, typed: str) -> Suggestions:
    found = await organising.in_channel(interaction.client.manager, _channel(interaction))
    return [
        app_commands.Choice(name=clip(_label(each), 100), value=each.id)
        for each in found
        if typed.strip().casefold() in title(each).casefold()
    ]


def _label(tournament: Tournament) -> str:
    entrants = ngettext("{count} entrant", "{count} entrants", len(tournament.active))
    stage = {"sign_up": _("open to join"), "running": _("under way")}.get(tournament.stage, _("over"))
    return f"{title(tournament)} · {entrants} · {stage}"


def _channel(interaction: Interaction) -> int:
    channel = interaction.channel
    return channel.parent_id if isinstance(channel, discord.Thread) else interaction.channel_id or 0
