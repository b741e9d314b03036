"""People who play at one table, and start another when it ends."""

import asyncio
from collections.abc import Awaitable, Callable, Iterable, Sequence
from itertools import cycle, islice
from typing import Any

from benchmarks.rig.metered_discord import MeteredDiscord
from benchmarks.rig.players import PAUSE, Players
from benchmarks.rig.staging import script, stage, turn_ends
from bot.chat.messages.ids import Action, Press, decode
from bot.model.table import Place, Seat
from bot.tables.game import Game
from bot.tables.manager import Batch
from games import Chance
from games.catalog import OURS
from games.computer.easy import choose_easy
from games.core.steps import Step
from games.core.types import Move

_SCRIPTS = 3
SEATINGS = ((2, ()), (1, ("easy",)), (3, ()), (2, ("easy",)), (4, ()))


class Party(Players):
    """They read the bot's database to see where they stand, so they can carry on after any interruption."""

    def __init__(
        self,
        simulator: MeteredDiscord,
        number: int,
        game: str,
        people: int = 2,
        computers: Sequence[str] = (),
    ) -> None:
        super().__init__(simulator, number, game, people)
        self._computers = computers
        self._played = script(game, people + len(computers), number // len(OURS) % _SCRIPTS)
        self._script: Sequence[Step] = () if computers else self._played.record.steps
        self._lobby: Any = None

    async def sit_down(self, batch: Batch, turn: int | None) -> None:
        """While no bot runs, begin just before the last move of that turn. With None, the game is over."""
        self.thread = self.simulator.open_thread(self.host)
        seats = [Seat(user=user, founder=user) for user in self.people]
        seats += [Seat(level=level) for level in self._computers]
        names = {user: person.name for user, person in self.people.items()}
        place = Place(self.simulator.channel.id, self.thread.id, message=self.thread.id)
        ends = turn_ends(self._played)
        steps = ends[-1] + 1 if turn is None else ends[turn % len(ends)]
        change = await stage(batch, self._played, steps, self.simulator.guild.id, place, seats, names)
        self.table_id = change.table.id

    def choose(self, game: Game) -> Move:
        """What `easy` would play."""
        table = game.table
        if self._script:
            return self._script[table.last].move or ()
        view = game.rules.view(game.state, game.to_act)
        return choose_easy(game.rules, view, Chance(b"%d " % table.last + table.seed))

    async def type_move(self, game: Game, move: Move) -> str | None:
        return await self.type_as(game.user_to_act, move)

    async def move(self) -> bool:
        """Type one move, in a new game if need be. If it ends a turn, wait for the post, and say so."""
        game = await self.ready()
        posts = self.simulator.posts_in[self.thread.id]
        await self.type_move(game, self.choose(game))
        if (await self.look()).table.shown == game.table.shown:
            return False
        await self.simulator.posted(self.thread, posts + 1)
        return True

    async def take_turn(self) -> None:
        while not await self.move():
            pass

    async def ready(self) -> Game:
        """The table, once it is a person's move there. After a game, they start the next from a lobby."""
        while True:
            game = await self.look()
            table = game.table
            if not table.is_open:
                await self._open_lobby()
            elif table.status == "lobby":
                await self._fill_lobby(game)
            elif table.computer_due or not self.simulator.posts_in[table.place.thread or 0]:
                await asyncio.sleep(PAUSE)
            else:
                if self.thread.id != table.place.thread:
                    self.thread = next(
                        t for t in self.simulator.channel.threads if t.id == table.place.thread
                    )
                return game

    async def _open_lobby(self) -> None:
        host = await self.person(self.host.id)
        if lobby := (await host.slash(self.simulator.channel, "play", game=self.game)).response:
            self._lobby, self.table_id, self._script = lobby, first_button(lobby).table, ()

    async def _fill_lobby(self, game: Game) -> None:
        user, action = self.host.id, Action.START
        if absent := self.people.keys() - game.people:
            user, action = min(absent), Action.JOIN
        elif len(game.table.seats) < len(self.people) + len(self._computers):
            action = Action.ADD_COMPUTER
        await self.simulator.press(
            await self.person(user), self._lobby, Press(action, self.table_id).encode()
        )


def first_button(message: Any) -> Press:
    press = decode(message.components[0]["components"][0]["custom_id"])
    assert press is not None
    return press


def parties_of_two(simulator: MeteredDiscord, count: int, first: int = 0) -> list[Party]:
    """Two people each, at each game in turn. They are numbered from `first`."""
    return [Party(simulator, number, game) for number, game in enumerate(islice(cycle(OURS), count), first)]


def mixed_parties(simulator: MeteredDiscord, count: int) -> list[Party]:
    """Each game in turn, at tables of two to four seats, of which some are the computer's."""
    kinds = islice(zip(cycle(OURS), cycle(SEATINGS)), count)
    return [Party(simulator, number, game, *seating) for number, (game, seating) in enumerate(kinds)]


async def seat(
    simulator: MeteredDiscord, parties: Iterable[Party], turns: Iterable[int | None] = range(4, 17)
) -> None:
    """Sit the parties down, each at the next of these turns. The bot owes each a post when it starts."""
    async with simulator.backstage() as manager, manager.batch() as batch:
        for party, turn in zip(parties, cycle(turns)):
            await party.sit_down(batch, turn)


async def take_turns(parties: Iterable[Party], turns: int, take: Callable[[Party], Awaitable[None]]) -> None:
    """All play side by side, as fast as the bot answers, until they have taken that many turns together."""
    remaining = iter(range(turns))

    async def keep_playing(party: Party) -> None:
        for _ in remaining:
            await take(party)

    await asyncio.gather(*map(keep_playing, parties))
