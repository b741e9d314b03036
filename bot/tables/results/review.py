"""Going back over a game: who could see what at the time, and the moves that people chose."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from bot.model.log import Entry
from bot.store import reviews
from bot.tables.game import Game
from bot.tables.manager import Manager
from bot.tables.results import history
from bot.tables.results.history import Turn
from bot.tables.sides import with_sides
from games import Chance, IllegalMove
from games.computer.review import METHOD, Costly, Decision, Opinion
from games.core.steps import take_step
from games.core.types import Move, View


class Regret(Struct, frozen=True):
    """One of a person's costliest moves."""

    turn: int
    view: View
    """What they could see as they chose it."""
    played: Move
    better: Move
    cost: float


def seat_held(game: Game, user: int, entry: int) -> int | None:
    """The seat that was the user's at that entry of the log."""
    return next((seat for seat in range(len(game.table.seats)) if _holder(game, seat, entry) == user), None)


def view_after(game: Game, user: int, turn: Turn) -> View:
    """What the user could see when the turn ended."""
    view: View = game.rules.view(turn.state, seat_held(game, user, turn.upto))
    return view


async def material(manager: Manager, game: Game) -> tuple[list[Any], list[Decision]]:
    """What the computer goes by: the state after each turn, and each move that a person chose."""
    turns = await history.turns(manager, game, game.table.shown)
    entries = await history.entries(manager, game, 0, game.table.shown)
    players: dict[tuple[int, int], int] = {}
    decisions = []
    for before, turn in pairwise(turns):
        for number, view, move in _moves(game, before, turn, entries):
            seat = view.seat
            assert seat is not None
            if (user := _holder(game, seat, number)) and not entries[number].covered:
                decisions.append(Decision(number, players.setdefault((seat, user), len(players)), view, move))
    return [turn.state for turn in turns], decisions


async def kept_opinion(manager: Manager, game: Game) -> Opinion | None:
    """A running game has none."""
    if game.table.is_open:
        return None
    opinion = await reviews.load(manager.reader, game.table.id, game.rules.version)
    return opinion if opinion and opinion.method == METHOD else None


async def keep_opinion(manager: Manager, game: Game, opinion: Opinion) -> None:
    async with manager.database.writing() as sql:
        await reviews.save(sql, game.table.id, game.rules.version, replace(opinion, method=METHOD))


async def regrets(
    manager: Manager, game: Game, user: int, turns: Sequence[Turn], costly: Sequence[Costly]
) -> list[Regret]:
    """Those of the costly moves that the user made, the worst first."""
    found = []
    for each in costly:
        place = next(place for place, turn in enumerate(turns) if each.number <= turn.upto)
        before, turn = turns[place - 1], turns[place]
        entries = await history.entries(manager, game, before.upto, turn.upto)
        found += [
            Regret(turn.number, view, move, each.better, each.cost)
            for number, view, move in _moves(game, before, turn, entries)
            if number == each.number and seat_held(game, user, number) == view.seat
        ]
    return found


def _holder(game: Game, seat: int, entry: int) -> int | None:
    held = game.table.seats[seat]
    return next((user for upto, user in held.past if entry <= upto), held.user)


def _moves(
    game: Game, before: Turn, turn: Turn, entries: Mapping[int, Entry]
) -> Iterator[tuple[int, View, Move]]:
    """Each move of the turn, with its entry and what its player saw.

    States are not kept from the middle of a turn, so it is played again, as far as today's rules agree.
    """
    rules, state = game.rules, before.state
    for number in range(before.upto + 1, turn.upto + 1):
        if step := entries[number].step:
            if step.move and rules.to_act(state) != step.seat:
                return
            try:
                after, again = take_step(rules, state, step.seat, step.move, _Recorded(step.draws))
            except IllegalMove:
                return
            if step.move:
                yield number, with_sides(game, rules.view(state, step.seat)), step.move
            if again.draws != step.draws:
                return
            state = after


class _Recorded(Chance):
    """The luck of one step, again."""

    def __init__(self, draws: Sequence[tuple[int, int]]) -> None:
        super().__init__(b"")
        self._results = (result for _, result in draws)

    def _outcome(self, outcomes: int) -> int:
        return next(self._results, 0) % outcomes
