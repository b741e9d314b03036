"""Parties that note each move they make and its answer, and play on through any outage."""

import asyncio
from collections import defaultdict
from contextlib import suppress
from itertools import cycle, islice
from typing import Any, cast

from benchmarks.rig.audit import Typed
from benchmarks.rig.crash_site import Server, Site
from benchmarks.rig.metered_discord import MeteredDiscord
from benchmarks.rig.party import SEATINGS, Party
from bot.chat.messages.ids import Action, Press
from bot.model.errors import StoreError
from bot.tables.game import Game
from games.catalog import OURS
from games.core.types import Move

_REFUSED = "I cannot save right now, so nothing was changed"
_UNSURE = "I cannot tell whether that went through"
_STALE = "That move was already played"
_PAUSE = 0.3
_EVERY_DM = 3


class RecordingParty(Party):
    """In a server of the second bot's, every third move is pressed in a DM, and so goes through the first."""

    def __init__(self, server: Server, number: int, *table: Any) -> None:
        super().__init__(cast(MeteredDiscord, server), number, *table)
        self.server = server
        self.typed: dict[str, list[Typed]] = defaultdict(list)
        self.moving = asyncio.Lock()
        """Cancel `play` only with this held. A press in a DM outlives their bot, and if it were repeated
        meanwhile, nobody could tell which of the two was played."""

    async def play(self) -> None:
        """They do not wait for posts, so that some are merged."""
        while True:
            with suppress(StoreError):
                game = await self.ready()
                async with self.moving:
                    if await self._make_move(game, by_dm=self._can_dm and not game.table.last % _EVERY_DM):
                        continue
            await asyncio.sleep(_PAUSE)

    async def move_from_afar(self) -> None:
        """Move in a DM while their own bot is dead, if they can. Its successor must find the post."""
        with suppress(StoreError):
            game = await self.look()
            if self._can_dm and game.table.status == "running" and not game.table.computer_due:
                await self._make_move(game, by_dm=True)

    @property
    def _can_dm(self) -> bool:
        return self.server.shard != 0 and self.server.site.servers[0].is_served

    async def _make_move(self, game: Game, *, by_dm: bool) -> bool:
        """Whether it was confirmed."""
        entry, move, typed = game.table.last + 1, self.choose(game), self.typed[game.table.id]
        typed.append(Typed(entry, move, by_dm=by_dm))
        answer = await (self._press_in_a_dm if by_dm else self._type)(game, move)
        said = answer.content if answer else ""
        if _REFUSED in said:
            typed[-1] = Typed(entry, move, is_refused=True, by_dm=by_dm)
        elif _STALE in said and await self._was_overtaken(typed):
            typed.pop()
            return False
        elif said and _UNSURE not in said:
            if not (answer.components or "Played." in said) or "⚠️" in said:
                raise RuntimeError(f"Table {self.table_id} refused {move}: {said}")
            typed[-1] = Typed(entry, move, said, by_dm=by_dm)
        return typed[-1].answer is not None

    async def _was_overtaken(self, typed: list[Typed]) -> bool:
        """Whether an earlier try at the last move, whose answer was cut off, has been played after all."""
        *earlier, last = typed
        is_repeat = any(
            (each.entry, each.move, each.answer, each.is_refused) == (last.entry, last.move, None, False)
            for each in earlier
        )
        return is_repeat and (await self.look()).table.last >= last.entry

    async def _type(self, game: Game, move: Move) -> Any:
        person = await self.person(game.user_to_act)
        return (await person.slash(self.thread, "move", move=" ".join(move))).response

    async def _press_in_a_dm(self, game: Game, move: Move) -> Any:
        user = (await self.person(game.user_to_act)).user
        message = self.server.site.message_in_dm(user)
        press = Press(Action.CONFIRM, game.table.id, game.table.version, path=move)
        if not self._can_dm:
            return None
        return (await self.server.site.press(user, message, press.encode())).response

    async def _open_lobby(self) -> None:
        # A refusal has no button from which to read the table.
        with suppress(IndexError):
            await super()._open_lobby()


def recording_parties(site: Site, count: int) -> list[RecordingParty]:
    """Each game in turn, at two to four seats, of which some are the computer's. The servers share them."""
    return [
        RecordingParty(site.servers[number * len(site.servers) // count], number, game, *seating)
        for number, (game, seating) in enumerate(islice(zip(cycle(OURS), cycle(SEATINGS)), count))
    ]
