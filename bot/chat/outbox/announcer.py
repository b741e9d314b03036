"""Emptying the tournaments' outbox: keeping each one's message current, and posting its news."""

import logging

import discord
from msgspec.structs import replace

from bot.chat import languages
from bot.chat.base_client import BaseClient
from bot.chat.screens import tournament as screens
from bot.chat.transport import codes, sending
from bot.chat.transport.sending import NETWORK_TROUBLE
from bot.model.tournament import Notice, Tournament
from bot.tables.actions.profiles import who_may_be_pinged
from bot.tables.time.availability import is_quiet
from bot.tournaments import no_room, notices, organising
from bot.tournaments.refusals import NoSuchTournament
from bot.tournaments.standings import champions
from bot.words import _
from bot.workers.queues import TryLater
from games.core.language import speaking

log = logging.getLogger(__name__)


class _NoMessage(Exception):
    """The tournament's message has been deleted."""


class Announcer:
    """No round waits for it, so a tournament plays on even if its channel is out of reach."""

    def __init__(self, client: BaseClient) -> None:
        self._client = client
        self._manager = client.manager

    async def deliver_next(self, tournament_id: str) -> bool:
        """Do the tournament's oldest notice. Returns whether there may be another."""
        manager = self._manager
        notice = await notices.take_next(manager, tournament_id)
        if notice is None:
            return False
        try:
            tournament = await organising.load(manager, tournament_id)
            with speaking(languages.of_tournament(tournament)):
                made = await self._past_the_word_filter(tournament, notice)
        except NoSuchTournament:
            return False
        except _NoMessage:
            await notices.lose_message(manager, tournament_id, notice)
        except NETWORK_TROUBLE as error:
            raise TryLater(repr(error)) from error
        except discord.HTTPException as error:
            if sending.will_pass(error):
                raise TryLater(str(error)) from error
            log.warning("Tournament %s: Discord will not take its %s: %s", tournament_id, notice.kind, error)
            is_lost = notice.kind == "message" and not tournament.message
            await (notices.lose_message if is_lost else notices.delivered)(manager, tournament_id, notice)
        else:
            await notices.delivered(manager, tournament_id, notice, made)
        return True

    async def _past_the_word_filter(self, tournament: Tournament, notice: Notice) -> int | None:
        try:
            return await self._deliver(tournament, notice)
        except discord.HTTPException as error:
            if error.code not in codes.WORDS_REFUSED:
                raise
        # A server's word filter can object only to names.
        entrants = [
            replace(entrant, name=_("Player {number}", number=number))
            for number, entrant in enumerate(tournament.entrants, start=1)
        ]
        return await self._deliver(replace(tournament, name="", entrants=entrants), notice)

    async def _deliver(self, tournament: Tournament, notice: Notice) -> int | None:
        """Returns the id of the tournament's message, if it posts that."""
        channel = self._client.get_partial_messageable(tournament.channel)
        if notice.kind == "result":
            users = [user for player in champions(tournament) if (user := tournament.entrants[player].user)]
            pinged = await who_may_be_pinged(self._manager, users)
            if not await sending.find(channel, notice):
                await sending.send(
                    channel, screens.result(tournament, notice.mark, pinged), notice.mark, pinged
                )
        elif notice.kind == "no_room":
            await self._warn(channel, tournament, notice)
        elif tournament.stage == "running" and not tournament.matches:
            pass  # Its first round is about to be paired, which calls for another notice.
        elif tournament.message:
            screen = await screens.message(self._client.post_drawing, tournament)
            if not await sending.edit_if_possible(self._client, channel, tournament.message, screen):
                raise _NoMessage
        elif found := await sending.find(channel, notice):
            # It shows the tournament as it was at the earlier attempt, and any change since has a notice.
            return found
        elif tournament.is_open or tournament.stage == "finished":
            return await sending.send(
                channel,
                await screens.message(self._client.post_drawing, tournament, notice.mark),
                notice.mark,
                [],
            )
        return None

    async def _warn(
        self, channel: discord.PartialMessageable, tournament: Tournament, notice: Notice
    ) -> None:
        """Someone who is away is pinged too, since their time runs all the same."""
        users = no_room.being_warned(tournament) if tournament.is_open else []
        if users and not await sending.find(channel, notice):
            profiles = await self._manager.profiles(users)
            silent = all(is_quiet(profile, self._manager.now()) for profile in profiles.values())
            screen = screens.no_room(tournament, notice.mark, users)
            await sending.send(channel, screen, notice.mark, users, silent=silent)
