"""People who play at one table, and start another when it ends."""

import asyncio
import time
from collections.abc import Awaitable, Callable, Iterable, Sequence
from itertools import cycle, islice
from typing import Any

from benchmarks.rig.metered_discord import MeteredDiscord
from benchmarks.rig.staging import script, stage, turn_ends
from bot.chat.interactions.ids import Action, Press, decode
from bot.chat.interactions.press_limit import PRESSES_A_SECOND
from bot.model.table import Place, Seat
from bot.store import tables
from bot.tables.game import Game
from bot.tables.manager import Batch
from games import CATALOG, Chance
from games.computer.easy import choose_easy
from games.core.steps import Step
from games.core.types import Move

_PAUSE = 1.2 / PRESSES_A_SECOND
_SCRIPTS = 3
_SEATINGS = ((2, ()), (1, ("easy",)), (3, ()), (2, ("easy",)), (4, ()))


class Party:
    """Its people sit at no other table, and keep under the bot's limit on presses.

    They read the bot's database to see where they stand, so they can carry on after any interruption.
    """

    def __init__(
        self,
        simulator: MeteredDiscord,
        number: int,
        game: str,
        people: int = 2,
        computers: Sequence[str] = (),
    ) -> None:
        self.simulator = simulator
        self.game = game
        self.table_id = ""
        self.thread: Any = None
        self.pressed_at = 0.0
        members = simulator.people(*(f"{name} {number}" for name in ("Ann", "Bo", "Cy", "Di")[:people]))
        self._people = {person.id: person for person in members}
        self._host = members[0]
        self._computers = computers
        self._free_at = dict.fromkeys(self._people, 0.0)
        self._played = script(game, people + len(computers), number // len(CATALOG) % _SCRIPTS)
        self._script: Sequence[Step] = () if computers else self._played.record.steps
        self._lobby: Any = None

    async def sit_down(self, batch: Batch, turn: int | None) -> None:
        """While no bot runs, begin just before the last move of that turn. With None, the game is over."""
        self.thread = self.simulator.open_thread(self._host)
        seats = [Seat(user=user, founder=user) for user in self._people]
        seats += [Seat(level=level) for level in self._computers]
        names = {user: person.name for user, person in self._people.items()}
        place = Place(self.simulator.channel.id, self.thread.id, message=self.thread.id)
        ends = turn_ends(self._played)
        steps = ends[-1] + 1 if turn is None else ends[turn % len(ends)]
        change = await stage(batch, self._played, steps, self.simulator.guild.id, place, seats, names)
        self.table_id = change.table.id

    async def look(self) -> Game:
        loaded = await tables.load(self.simulator.reader, self.table_id)
        assert loaded is not None, f"Table {self.table_id} is lost."
        return Game(loaded.table, loaded.latest, loaded.shown)

    def choose(self, game: Game) -> Move:
        """What `easy` would play."""
        table = game.table
        if self._script:
            return self._script[table.last].move or ()
        view = game.rules.view(game.state, game.to_act)
        return choose_easy(game.rules, view, Chance(b"%d " % table.last + table.seed))

    async def _person(self, user: int | None) -> Any:
        """That person, once they may press again."""
        assert user is not None
        await asyncio.sleep(self._free_at[user] - time.perf_counter())
        self.pressed_at = time.perf_counter()
        self._free_at[user] = self.pressed_at + _PAUSE
        return self._people[user]

    async def type_move(self, game: Game, move: Move) -> str | None:
        """The bot's answer, which is None if the bot died first. A refusal is raised."""
        person = await self._person(game.user_to_act)
        answer = (await person.slash(self.thread, "move", move=" ".join(move))).response
        if answer is None or not answer.content:
            return None
        if not (answer.components or "Played." in answer.content):
            raise RuntimeError(f"Table {self.table_id} refused {move}: {answer.content}")
        return str(answer.content)

    async def press(self, user: int | None, action: Action) -> Any:
        """Press a button under the thread's last post, and return the answer."""
        person, post = await self._person(user), self.simulator.posts(self.thread)[-1]
        return (await self.simulator.press(person, post, Press(action, self.table_id).encode())).response

    async def move(self) -> bool:
        """Type one move, in a new game if need be. If it ends a turn, wait for the post, and say so."""
        game = await self.ready()
        posts = self.simulator.posts_in[self.thread.id]
        await self.type_move(game, self.choose(game))
        if (await self.look()).table.shown == game.table.shown:
            return False
        await self.simulator.until(lambda: self.simulator.posts_in[self.thread.id] > posts)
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
                await asyncio.sleep(_PAUSE)
            else:
                if self.thread.id != table.place.thread:
                    self.thread = next(
                        t for t in self.simulator.channel.threads if t.id == table.place.thread
                    )
                return game

    async def _open_lobby(self) -> None:
        host = await self._person(self._host.id)
        if lobby := (await host.slash(self.simulator.channel, "play", game=self.game)).response:
            self._lobby, self.table_id, self._script = lobby, first_button(lobby).table, ()

    async def _fill_lobby(self, game: Game) -> None:
        user, action = self._host.id, Action.START
        if absent := self._people.keys() - game.people:
            user, action = min(absent), Action.JOIN
        elif len(game.table.seats) < len(self._people) + len(self._computers):
            action = Action.ADD_COMPUTER
        await self.simulator.press(
            await self._person(user), self._lobby, Press(action, self.table_id).encode()
        )


def first_button(message: Any) -> Press:
    press = decode(message.components[0]["components"][0]["custom_id"])
    assert press is not None
    return press


def parties_of_two(simulator: MeteredDiscord, count: int, first: int = 0) -> list[Party]:
    """Two people each, at each game in turn. They are numbered from `first`."""
    return [
        Party(simulator, number, game) for number, game in enumerate(islice(cycle(CATALOG), count), first)
    ]


def mixed_parties(simulator: MeteredDiscord, count: int) -> list[Party]:
    """Each game in turn, at tables of two to four seats, of which some are the computer's."""
    kinds = islice(zip(cycle(CATALOG), cycle(_SEATINGS)), count)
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
