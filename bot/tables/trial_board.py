"""The trial board, on which a player moves for every side. Only its line is stored, on their seat."""

from typing import Any
from zlib import crc32

import msgspec

from bot.model.plan import Line, TrialLine
from bot.tables import guard, if_then
from bot.tables.actions import turns
from bot.tables.change import Change
from bot.tables.game import Game
from bot.tables.manager import Manager
from bot.tables.refusals import NoTrialBoard, Stale
from bot.tables.results import history
from games.core import trial
from games.core.types import Move

LONGEST = 40


class TrialBoard:
    """One player's line, from the present position or from an earlier one.

    The moves of it that have since been played are left out, and all are if the game has gone another way.
    """

    def __init__(self, game: Game, user: int, earlier: Any | None) -> None:
        self.game, self.user, self.seat = game, user, game.require_held_seat(user)
        # A hang here costs only the trial.
        self.rules = rules = guard.rules_of(game.table.game)
        self._earlier = earlier
        self._stored = game.table.seats[self.seat].trial or TrialLine()
        self.turn = self._stored.turn
        self.start = if_then.open_position(game, present(game, user) if earlier is None else earlier)
        if self.start is None:
            raise NoTrialBoard
        here, steps = trial.position(rules, self.start, self.seat), self._stored.steps
        first = next((n for n, (position, _move) in enumerate(steps) if position == here), len(steps))
        self.line = if_then.follow_stored(game, self.start, [move for _position, move in steps[first:]])
        self.moves = [planned.move for planned in self.line.moves]
        self.stamp = crc32(msgspec.json.encode((here, self.turn, self.moves))) % 1_000_000
        """What a version is to a move."""

    @property
    def is_open(self) -> bool:
        """Whether a move can be added."""
        state = self.line.following
        return state is not None and self.rules.to_act(state) is not None and len(self.moves) < LONGEST

    @property
    def can_play(self) -> bool:
        """Whether its first move can be played for real."""
        return bool(self.moves) and self.turn is None and self.game.awaits(self.user)

    @property
    def replies(self) -> Line:
        """What can be kept as if-then moves. In the player's own turn, that follows the first move."""
        game = self.game
        if self.turn is not None or len(game.table.seats) != 2 or game.to_act is None or game.table.parked:
            return ()
        if game.to_act == self.seat and not self.can_play:
            return ()
        return if_then.line_from(game, self.seat, self.line, skip=int(self.can_play))

    def within(self, change: Change) -> "TrialBoard":
        """The same board inside a transaction, unless it has changed meanwhile."""
        board = TrialBoard(change.game, self.user, self._earlier)
        if board.stamp != self.stamp:
            raise Stale
        return board

    def store(self, moves: list[Move]) -> "TrialBoard":
        """Replace the line, and return the board that this gives."""
        line = trial.follow(self.rules, self.start, moves[:LONGEST])
        steps = tuple(
            (trial.position(self.rules, state, self.seat), planned.move)
            for state, planned in zip(line.states, line.moves, strict=True)
        )
        self.game.table.seats[self.seat].trial = msgspec.structs.replace(self._stored, steps=steps)
        return TrialBoard(self.game, self.user, self._earlier)

    def keep(self) -> None:
        if self.can_play or not (replies := self.replies):
            raise Stale
        if_then.add(self.game, self.seat, replies)

    async def play(self, change: Change, *, keeps_the_rest: bool) -> None:
        if not self.can_play:
            raise Stale
        rest = self.replies if keeps_the_rest else ()
        await turns.play(change, self.user, self.moves[0], change.table.version)
        if rest:
            if_then.add(self.game, self.seat, rest)


def present(game: Game, user: int) -> Any:
    return game.state if game.user_to_act == user else game.shown_state


def is_offered(game: Game, user: int, state: Any) -> bool:
    return game.held_seat(user) is not None and if_then.open_position(game, state) is not None


async def load(manager: Manager, game: Game, user: int) -> TrialBoard:
    stored = game.table.seats[game.require_held_seat(user)].trial
    if stored is None or stored.turn is None:
        return TrialBoard(game, user, None)
    return TrialBoard(game, user, await history.public_state(manager, game, stored.entry))


async def start_from(manager: Manager, game: Game, user: int, number: int | None) -> Game:
    """Set the board to the end of that turn or, with None, to the present. The line stays until a move."""
    turn, entry = None, 0
    if number is not None:
        earlier = (await history.turns(manager, game, game.last_entry_for(user)))[:-1]
        turn, entry = next(((t.number, t.upto) for t in earlier if t.number == number), (turn, entry))
    if turn == (game.table.seats[game.require_held_seat(user)].trial or TrialLine()).turn:
        return game
    async with manager.changing(game.table.id) as change:
        seat = change.table.seats[change.game.require_held_seat(user)]
        seat.trial = TrialLine(turn, entry, seat.trial.steps if seat.trial else ())
    return change.game
