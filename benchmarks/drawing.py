"""Drawing, against python-chess's SVG through resvg: `python -m benchmarks.drawing`."""

import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import partial
from random import Random
from statistics import mean
from typing import NamedTuple

import chess
import chess.svg
import resvg_py

from benchmarks.rig import scenes
from benchmarks.timing import cpu_seconds, print_table, verdict
from games import CATALOG
from render.kit.layout import WIDTH
from render.pictures import animation, picture

_OF_PEER, _MOST_BYTES = 1 / 6, 150_000
_PEER_EVERY = 4
_REPLAY_LIMIT = 8_000_000


class _Series(NamedTuple):
    title: str
    scenes: Callable[[str], Iterator[scenes.Scene]]
    warm_up: int
    rounds: int


_SERIES = (
    _Series(
        "A mid-game board, fewest players", lambda game: scenes.boards(game, CATALOG[game].players[0]), 24, 24
    ),
    _Series(
        "A mid-game board, most players", lambda game: scenes.boards(game, CATALOG[game].players[-1]), 24, 48
    ),
    _Series("A panel's picture, most players", scenes.panels, 72, 72),
    _Series("Tables in rotation", scenes.rotation, scenes.TABLES, scenes.TABLES * (scenes.VISITS - 1)),
)


class _Cost(NamedTuple):
    seconds: float
    size: int


def _draw(game: str, scene: scenes.Scene) -> _Cost:
    """The picture comes with its alt text and its text twin, which the peer does not make."""
    (view, names, prompt), start = scene, time.process_time()
    size = len(picture(game, view, names, prompt=prompt).data)
    return _Cost(time.process_time() - start, size)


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


def _compare(series: _Series, chess_pictures: Iterator[bytes]) -> None:
    """All take turns, so a slow spell slows them alike. The games share the caches."""
    upcoming = {game: series.scenes(game) for game in CATALOG}
    costs: dict[str, list[_Cost]] = defaultdict(list)
    peers = []
    for number in range(-series.warm_up, series.rounds):
        for game in CATALOG:
            costs[game].append(_draw(game, next(upcoming[game])))
        if number >= 0 and not number % _PEER_EVERY:
            peers.append(cpu_seconds(partial(next, chess_pictures)))
    peer, rows = mean(peers), []
    for game, rules in CATALOG.items():
        seconds = mean(cost.seconds for cost in costs[game][series.warm_up :])
        largest = max(cost.size for cost in costs[game])
        is_met = seconds <= _OF_PEER * peer and largest <= _MOST_BYTES
        times = f"{seconds * 1000:.1f}", f"1/{peer / seconds:.1f}"
        rows.append((rules.title, *times, round(largest / 1000), verdict(is_met)))
    print_table(
        f"{series.title}: the mean CPU time of {series.rounds}, warm. The peer takes {peer * 1000:.0f} ms",
        ("Game", "ms", "Against the peer", "Most kB", "Targets"),
        rows,
    )


def _replay(game: str) -> tuple[object, ...]:
    rules, files = CATALOG[game], []
    views = [rules.view(turn[0], None) for turn in scenes.turns(game, rules.players[0], 0)]
    taken = cpu_seconds(lambda: files.append(animation(game, views, scenes.NAMES, limit=_REPLAY_LIMIT).data))
    return f"{rules.title}, {rules.players[0]} players", len(views), f"{taken:.1f}", len(files[0]) // 1000


def main() -> None:
    chess_pictures = _chess_pictures()
    next(chess_pictures)
    for series in _SERIES:
        _compare(series, chess_pictures)
    print_table("The replay of a random game", ("Game", "Turns", "CPU seconds", "kB"), map(_replay, CATALOG))


if __name__ == "__main__":
    main()
