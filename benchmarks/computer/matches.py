"""Timed games between computers, with the seeds, seats and options of `threadtop simulate`."""

import math
import time
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from statistics import fmean

import click

from games import CATALOG
from games.catalog import OURS
from games.computer.levels import LEVELS, Opponent
from games.computer.selfplay import Played, play_out
from games.core.chance import Chance
from games.core.ranking import win_shares
from games.core.rules import AnyRules
from games.core.types import Move, View

_Z = 1.96

some_games = click.argument(
    "games", nargs=-1, type=click.Choice(list(CATALOG)), callback=lambda _, __, games: games or OURS
)
seed_option = click.option("--seed", default="1", show_default=True)


def count_option(default: int) -> Callable[[Callable[..., None]], Callable[..., None]]:
    return click.option("--games", "count", type=click.IntRange(1), default=default, show_default=True)


@dataclass
class Tally:
    """One player's share of a match. Times are seconds of CPU."""

    wins: float = 0.0
    decisions: list[float] = field(default_factory=list)
    """The time of each move that had more than one sensible answer."""
    turns: list[float] = field(default_factory=list)
    endings: Counter[str] = field(default_factory=Counter)

    def ends(self) -> str:
        return ", ".join(f"{ending} {times}" for ending, times in self.endings.most_common())


def games_of(
    rules: AnyRules,
    levels: Sequence[str],
    count: int,
    seed: str,
    opponents: Mapping[str, Opponent] = LEVELS,
    options: Mapping[str, str] | None = None,
) -> Iterator[tuple[Sequence[str], Played]]:
    """Each game with its seating. There is a level to a seat, and they move round by one seat a game."""
    if options is None:
        options = rules.recommended(len(levels))
    for number in range(count):
        seating = [levels[(seat + number) % len(levels)] for seat in range(len(levels))]
        yield seating, play_out(rules, seating, options, f"{seed}/{number}".encode(), opponents)


def hard_for(seconds: float) -> Opponent:
    def choose(rules: AnyRules, view: View, chance: Chance, out_of_time: object = None) -> Move:
        deadline = time.process_time() + seconds
        return LEVELS["hard"](rules, view, chance, lambda: time.process_time() >= deadline)

    return choose


def play_match(
    rules: AnyRules, levels: Sequence[str], count: int, seed: str, opponents: Mapping[str, Opponent] = LEVELS
) -> dict[str, Tally]:
    tallies = {level: Tally() for level in levels}
    times: list[float] = []
    timed = {level: _timed(opponents[level], tallies[level], times) for level in tallies}
    for seating, played in games_of(rules, levels, count, seed, timed):
        for level, share in zip(seating, win_shares(rules.ranks(played.states[-1])), strict=True):
            tallies[level].wins += share
            tallies[level].endings[rules.view(played.states[-1], None).ending] += 1
        by_turn = defaultdict[tuple[int, int], float](float)
        for state, step, seconds in zip(played.states, played.record.steps, times, strict=False):
            by_turn[step.seat, rules.turn(state)] += seconds
        for (seat, _), seconds in by_turn.items():
            tallies[seating[seat]].turns.append(seconds)
        times.clear()
        click.echo(", ".join(f"{level} {tally.wins:g}" for level, tally in tallies.items()), err=True)
    return tallies


def _timed(opponent: Opponent, tally: Tally, times: list[float]) -> Opponent:
    def choose(
        rules: AnyRules, view: View, chance: Chance, out_of_time: Callable[[], bool] | None = None
    ) -> Move:
        start = time.process_time()
        move = opponent(rules, view, chance)
        times.append(time.process_time() - start)
        if len(rules.sensible_moves(view)) > 1:
            tally.decisions.append(times[-1])
        return move

    return choose


def score(wins: float, games: int) -> str:
    """A share of wins with Wilson's 95% interval."""
    middle = (wins + _Z**2 / 2) / (games + _Z**2)
    reach = _Z * math.sqrt(wins * (games - wins) / games + _Z**2 / 4) / (games + _Z**2)
    return f"{100 * wins / games:.3g}% ({100 * max(0, middle - reach):.0f}-{100 * (middle + reach):.0f})"


def pace(seconds: Sequence[float]) -> str:
    return f"mean {1000 * fmean(seconds):.0f} ms, worst {1000 * max(seconds):.0f} ms"
