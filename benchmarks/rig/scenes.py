"""Series of mid-game positions to draw, from random games."""

from collections.abc import Iterator, Sequence
from itertools import count, cycle, islice
from random import Random
from typing import Any

from games import CATALOG, Chance
from games.core.types import Names, Prompt, View

NAMES = ("Ann", "Bo", "Cy", "Dee", "Eli", "Fay")
TABLES, VISITS = 30, 3
_TURNS_A_GAME = 48

Scene = tuple[View, Names, Prompt | None]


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


def boards(game: str, players: int) -> Iterator[Scene]:
    """One game is followed by another, so that no position comes twice."""
    for seed in count():
        for turn in _middle(game, players, seed, _TURNS_A_GAME):
            yield CATALOG[game].view(turn[0], None), NAMES[:players], None


def panels(game: str) -> Iterator[Scene]:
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


def rotation(game: str) -> Iterator[Scene]:
    """Tables of every size, with names of their own, that post in rotation: the worst order for a cache."""
    rules, tables = CATALOG[game], []
    for seed in range(TABLES):
        players = rules.players[seed % len(rules.players)]
        names = tuple(f"{name} {seed}" for name in NAMES[:players])
        # A short game has fewer turns than there are visits.
        middle = islice(cycle(_middle(game, players, seed, VISITS)), VISITS)
        tables.append([(rules.view(turn[0], None), names, None) for turn in middle])
    return (scene for visit in zip(*tables, strict=True) for scene in visit)
