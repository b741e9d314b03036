"""What each kind of a tournament's deliveries does in Discord."""

import logging

import discord
from msgspec.structs import replace

from bot.chat import languages
from bot.chat.base_client import BaseClient
from bot.chat.outbox.attempt import Attempt, Way
from bot.chat.screens import tournament as screens
from bot.chat.transport import sending
from bot.model.delivery import Delivery
from bot.model.tournament import Tournament
from bot.tables.actions.profiles import who_may_be_pinged
from bot.tables.time.availability import is_quiet
from bot.tournaments import notices, organising, warning
from bot.tournaments.standings import champions
from bot.words import _

log = logging.getLogger(__name__)


class TournamentAttempt(Attempt[int | None]):
    def __init__(self, client: BaseClient, tournament: Tournament, delivery: Delivery) -> None:
        super().__init__(client, delivery, languages.of_tournament(tournament))
        self._tournament = tournament
        self._channel = client.get_partial_messageable(tournament.channel)

    @classmethod
    async def load(cls, client: BaseClient, tournament_id: str, delivery: Delivery) -> Attempt[int | None]:
        return cls(client, await organising.load(client.manager, tournament_id), delivery)

    def ways(self) -> list[Way[int | None]]:
        by_kind: dict[str, Way[int | None]] = {
            "message": self._show,
            "result": self._tell_result,
            "no_room": self._warn,
            "resting": self._warn,
        }
        return [by_kind[self._delivery.kind]]

    def hide_names(self) -> None:
        entrants = [
            replace(entrant, name=_("Player {number}", number=number))
            for number, entrant in enumerate(self._tournament.entrants, start=1)
        ]
        self._tournament = replace(self._tournament, name="", entrants=entrants)

    async def settle_refusal(self, error: Exception) -> bool:
        """No round waits for a post, so a tournament plays on even if its channel is out of reach."""
        if not isinstance(error, discord.HTTPException):
            return False
        kind = self._delivery.kind
        log.warning("Tournament %s: Discord will not take its %s: %s", self._tournament.id, kind, error)
        await self.dropped()
        return True

    async def delivered(self, made: int | None) -> None:
        await notices.delivered(self._manager, self._tournament.id, self._delivery, made)

    async def dropped(self) -> None:
        is_lost = self._delivery.kind == "message" and not self._tournament.message
        strike_off = notices.lose_message if is_lost else notices.delivered
        await strike_off(self._manager, self._tournament.id, self._delivery)

    async def _show(self) -> int | None:
        """Returns the id of the tournament's message, if it posts that."""
        client, tournament, mark = self._client, self._tournament, self._delivery.mark
        if tournament.stage == "running" and not tournament.has_standings:
            pass  # Its first round is about to be paired, which calls for another delivery.
        elif tournament.message:
            screen = await screens.message(client.post_drawing, tournament)
            if not await sending.edit_if_possible(client, self._channel, tournament.message, screen):
                await notices.lose_message(self._manager, tournament.id, self._delivery)
        elif found := await sending.find(self._channel, self._delivery):
            # It shows the tournament as it was at the earlier attempt, and any change since has a delivery.
            return found
        elif tournament.is_open or tournament.stage == "finished":
            screen = await screens.message(client.post_drawing, tournament, mark)
            return await sending.send(self._channel, screen, mark, [])
        return None

    async def _tell_result(self) -> None:
        tournament, mark = self._tournament, self._delivery.mark
        users = [user for player in champions(tournament) if (user := tournament.entrants[player].user)]
        pinged = await who_may_be_pinged(self._manager, users)
        if not await sending.find(self._channel, self._delivery):
            await sending.send(self._channel, screens.result(tournament, mark, pinged), mark, pinged)

    async def _warn(self) -> None:
        """Someone who is away is pinged too, since their time runs all the same."""
        tournament, mark = self._tournament, self._delivery.mark
        users = warning.being_warned(tournament) if tournament.is_open else []
        if users and not await sending.find(self._channel, self._delivery):
            profiles = await self._manager.profiles(users)
            silent = all(is_quiet(profile, self._manager.now()) for profile in profiles.values())
            screen = (screens.resting if tournament.season else screens.no_room)(tournament, mark, users)
            await sending.send(self._channel, screen, mark, users, silent=silent)
