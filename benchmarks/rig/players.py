"""The people at one table."""

import asyncio
import time
from typing import Any

from benchmarks.rig.metered_discord import MeteredDiscord
from bot.chat.messages.ids import Action, Press
from bot.chat.transport.press_limit import PRESSES_A_SECOND
from bot.store import tables
from bot.tables.game import Game
from games.core.types import Move

PAUSE = 1.2 / PRESSES_A_SECOND


class Players:
    """They sit at no other table, and keep under the bot's limit on presses."""

    def __init__(self, simulator: MeteredDiscord, number: int, game: str, people: int = 2) -> None:
        self.simulator = simulator
        self.game = game
        self.table_id = ""
        self.thread: Any = None
        self.pressed_at = 0.0
        members = simulator.people(*(f"{name} {number}" for name in ("Ann", "Bo", "Cy", "Di")[:people]))
        self.people = {person.id: person for person in members}
        self.host = members[0]
        self._free_at = dict.fromkeys(self.people, 0.0)

    async def look(self) -> Game:
        """The table as today's bot has stored it."""
        loaded = await tables.load(self.simulator.reader, self.table_id)
        assert loaded is not None, f"Table {self.table_id} is lost."
        return Game(loaded.table, loaded.latest, loaded.shown)

    async def person(self, user: int | None) -> Any:
        """That person, once they may press again."""
        assert user is not None
        await asyncio.sleep(self._free_at[user] - time.perf_counter())
        self.pressed_at = time.perf_counter()
        self._free_at[user] = self.pressed_at + PAUSE
        return self.people[user]

    async def type_as(self, user: int | None, move: Move) -> str | None:
        """The bot's answer, which is None if the bot died first. A refusal is raised."""
        person = await self.person(user)
        answer = (await person.slash(self.thread, "move", move=" ".join(move))).response
        if answer is None or not answer.content:
            return None
        if not (answer.components or "Played." in answer.content):
            raise RuntimeError(f"Table {self.table_id} refused {move}: {answer.content}")
        return str(answer.content)

    async def press(self, user: int | None, action: Action) -> Any:
        """Press a button under the thread's last post, and return the answer."""
        person, post = await self.person(user), self.simulator.posts(self.thread)[-1]
        return (await self.simulator.press(person, post, Press(action, self.table_id).encode())).response
