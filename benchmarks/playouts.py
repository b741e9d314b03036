"""Random playouts of each game against python-chess: `python -m benchmarks.playouts`."""

from collections.abc import Callable, Iterator
from itertools import count, islice
from random import Random

import chess

from benchmarks.timing import interleaved, print_table, verdict
from games import CATALOG, Chance
from games.catalog import OURS

_PEER = "python-chess"
_ROUNDS, _STEPS = 40, 500
_TARGET = 0.5


def _chess_steps() -> Iterator[None]:
    """A game ends with no legal move or by the 75-move rule, which spares the peer its costlier tests."""
    mind = Random(0)
    while True:
        board = chess.Board()
        while board.halfmove_clock < 150 and (moves := list(board.legal_moves)):
            board.push(mind.choice(moves))
            yield


def _our_steps(game: str, players: int) -> Iterator[None]:
    """Whole games, their setting up included. Unlike `push`, `play` checks the move and reports events."""
    rules, mind = CATALOG[game], Random(0)
    for seed in count():
        chance = Chance(b"%d" % seed)
        state = rules.start(players, {}, chance)
        while moves := rules.moves(state):
            state, _ = rules.play(state, mind.choice(moves), chance)
            yield


def _batch(steps: Iterator[None]) -> Callable[[], object]:
    return lambda: list(islice(steps, _STEPS))


def main() -> None:
    contenders = {_PEER: _batch(_chess_steps())}
    for game in OURS:
        rules = CATALOG[game]
        for players in (rules.players[0], rules.players[-1]):
            contenders[f"{rules.title}, {players} players"] = _batch(_our_steps(game, players))
    seconds = interleaved(contenders, _ROUNDS)
    rows = []
    for name, taken in seconds.items():
        ratio = seconds[_PEER] / taken
        judged = "" if name == _PEER else verdict(ratio >= _TARGET)
        rows.append((name, f"{_STEPS / taken:,.0f}", f"{ratio:.2f}", judged))
    print_table(
        f"Random playouts, {_ROUNDS * _STEPS:,} steps of each, in CPU time",
        ("Game", "Steps a second", "Against the peer", f"At least {_TARGET}"),
        rows,
    )


if __name__ == "__main__":
    main()
