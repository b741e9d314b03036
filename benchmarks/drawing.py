"""Drawing against version 0.1, and python-chess's SVG through resvg: `python -m benchmarks.drawing`."""

import os
import sys
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from random import Random
from statistics import mean
from subprocess import PIPE, Popen
from typing import NamedTuple

import chess
import chess.svg
import resvg_py

from benchmarks.rig import drawer
from benchmarks.rig.release import release_tree
from benchmarks.timing import cpu_seconds, print_table, verdict
from games import CATALOG
from render.kit.layout import WIDTH
from render.kit.memory import tune_for_drawing
from render.pictures import animation

_OF_RELEASE, _OF_PEER, _MOST_BYTES = 0.75, 1 / 6, 150_000
_PEER_EVERY = 4
_REPLAY_LIMIT = 8_000_000


class _Series(NamedTuple):
    name: str
    title: str
    warm_up: int
    rounds: int


_SERIES = (
    _Series("fewest", "A mid-game board, fewest players", 24, 24),
    _Series("most", "A mid-game board, most players", 24, 48),
    _Series("panels", "A panel's picture, most players", 72, 72),
    _Series("rotation", "Tables in rotation", drawer.TABLES, drawer.TABLES * (drawer.VISITS - 1)),
)


class _Cost(NamedTuple):
    seconds: float
    size: int


_Draw = Callable[[str, str], _Cost]


@contextmanager
def _drawing_with(tree: Path) -> Iterator[_Draw]:
    """Each picture comes with its alt text and its text twin, which the peer does not make."""
    command, settings = [sys.executable, "-P", drawer.__file__], os.environ | {"PYTHONPATH": str(tree)}
    with Popen(command, env=settings, stdin=PIPE, stdout=PIPE, text=True) as process:

        def draw(series: str, game: str) -> _Cost:
            assert process.stdin
            assert process.stdout
            print(series, game, file=process.stdin, flush=True)
            seconds, size = process.stdout.readline().split()
            return _Cost(float(seconds), int(size))

        yield draw


def _chess_pictures() -> Iterator[bytes]:
    """The SVG has no text in it, so the peer is spared loading the system's fonts."""
    mind, board = Random(0), chess.Board()
    while True:
        if board.ply() > 60 or board.is_game_over():
            board.reset()
        board.push(mind.choice(list(board.legal_moves)))
        if board.ply() >= 20:
            svg = chess.svg.board(board, size=WIDTH, lastmove=board.peek())
            yield resvg_py.svg_to_bytes(svg_string=svg, skip_system_fonts=True)


def _compare(series: _Series, today: _Draw, release: _Draw, chess_pictures: Iterator[bytes]) -> None:
    """All take turns, so a slow spell slows them alike. The four games share each process's caches."""
    costs: dict[tuple[str, _Draw], list[_Cost]] = defaultdict(list)
    peers = []
    for number in range(-series.warm_up, series.rounds):
        for game in CATALOG:
            for draw in (today, release):
                costs[game, draw].append(draw(series.name, game))
        if number >= 0 and not number % _PEER_EVERY:
            peers.append(cpu_seconds(partial(next, chess_pictures)))
    peer, rows = mean(peers), []
    for game, rules in CATALOG.items():
        now, then = (
            mean(cost.seconds for cost in costs[game, draw][series.warm_up :]) for draw in (today, release)
        )
        largest, largest_then = (max(cost.size for cost in costs[game, draw]) for draw in (today, release))
        is_met = now <= min(_OF_RELEASE * then, _OF_PEER * peer) and largest <= _MOST_BYTES
        times = f"{now * 1000:.1f}", f"{then * 1000:.1f}", f"{now / then:.2f}", f"1/{peer / now:.1f}"
        rows.append((rules.title, *times, round(largest / 1000), round(largest_then / 1000), verdict(is_met)))
    print_table(
        f"{series.title}: the mean CPU time of {series.rounds}, warm. The peer takes {peer * 1000:.0f} ms",
        ("Game", "ms", "0.1's ms", "Against 0.1", "Against the peer", "Most kB", "0.1's", "Targets"),
        rows,
    )


def _replay(game: str) -> tuple[object, ...]:
    rules, files = CATALOG[game], []
    views = [rules.view(turn[0], None) for turn in drawer.turns(game, rules.players[0], 0)]
    taken = cpu_seconds(lambda: files.append(animation(game, views, drawer.NAMES, limit=_REPLAY_LIMIT).data))
    return f"{rules.title}, {rules.players[0]} players", len(views), f"{taken:.1f}", len(files[0]) // 1000


def main() -> None:
    tune_for_drawing()
    chess_pictures = _chess_pictures()
    next(chess_pictures)
    with (
        release_tree() as tree,
        _drawing_with(tree) as release,
        _drawing_with(Path(__file__).parents[1]) as today,
    ):
        for series in _SERIES:
            _compare(series, today, release, chess_pictures)
    print_table("The replay of a random game", ("Game", "Turns", "CPU seconds", "kB"), map(_replay, CATALOG))


if __name__ == "__main__":
    main()
