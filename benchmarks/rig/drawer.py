"""Draws pictures on demand, with whichever tree is on the path: it uses only what version 0.1 has too.

A line in names a series and a game. The line out has the CPU seconds and the bytes of its next picture.
"""

import sys
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import cache
from itertools import count
from random import Random
from typing import Any

from games import CATALOG, Chance
from games.core.types import Names, Prompt, View
from render.pictures import picture

NAMES = ("Ann", "Bo", "Cy", "Dee", "Eli", "Fay")
TABLES, VISITS = 30, 3
_TURNS_A_GAME = 48

_Order = tuple[View, Names, Prompt | None]


def turns(game: str, players: int, seed: int) -> list[list[Any]]:
    """The states of a random game, turn by turn. The last turn is the end."""
    rules, chance, mind = CATALOG[game], Chance(b"%d" % seed), Random(seed)
    state = rules.start(players, {}, chance)
    states: dict[int, list[Any]] = {}
    while moves := rules.moves(state):
        states.setdefault(rules.turn(state), []).append(state)
        state, _ = rules.play(state, mind.choice(moves), chance)
    return [*states.values(), [state]]


def _middle(game: str, players: int, seed: int, most: int) -> Sequence[list[Any]]:
    """Consecutive turns from halfway through a game, and from its middle half only."""
    whole = turns(game, players, seed)
    length = min(most, len(whole) // 2)
    return whole[(len(whole) - length) // 2 :][:length]


def _boards(game: str, players: int) -> Iterator[_Order]:
    """One game is followed by another, so that no position comes twice."""
    for seed in count():
        for turn in _middle(game, players, seed, _TURNS_A_GAME):
            yield CATALOG[game].view(turn[0], None), NAMES[:players], None


def _panels(game: str) -> Iterator[_Order]:
    """Each question on a random way to a move, and its preview, on the sheet that it calls for."""
    rules, mind = CATALOG[game], Random(0)
    names = NAMES[: rules.players[-1]]
    for seed in count():
        for state in (state for turn in _middle(game, len(names), seed, _TURNS_A_GAME) for state in turn):
            view = rules.view(state, rules.to_act(state))
            yield view, names, (prompt := rules.prompt(view, (), names))
            while prompt.choices:
                prompt = rules.prompt(view, prompt.path + mind.choice(prompt.choices).words, names)
                yield view, names, prompt


def _rotation(game: str) -> Iterator[_Order]:
    """Tables of every size, with names of their own, that post in rotation: the worst order for a cache."""
    rules, tables = CATALOG[game], []
    for seed in range(TABLES):
        players = rules.players[seed % len(rules.players)]
        names = tuple(f"{name} {seed}" for name in NAMES[:players])
        middle = _middle(game, players, seed, VISITS)
        tables.append([(rules.view(turn[0], None), names, None) for turn in middle])
    return (order for visit in zip(*tables, strict=True) for order in visit)


_SERIES: dict[str, Callable[[str], Iterator[_Order]]] = {
    "fewest": lambda game: _boards(game, CATALOG[game].players[0]),
    "most": lambda game: _boards(game, CATALOG[game].players[-1]),
    "panels": _panels,
    "rotation": _rotation,
}


@cache
def _orders(series: str, game: str) -> Iterator[_Order]:
    return _SERIES[series](game)


def main() -> None:
    # Version 0.1 made the same settings on import.
    with suppress(ModuleNotFoundError):
        from render.kit.memory import tune_for_drawing

        tune_for_drawing()
    for line in sys.stdin:
        series, game = line.split()
        view, names, prompt = next(_orders(series, game))
        start = time.process_time()
        size = len(picture(game, view, names, prompt=prompt).data)
        print(time.process_time() - start, size, flush=True)


if __name__ == "__main__":
    main()
