"""Four in a Row and Reversi against OpenSpiel's: moves, passes, boards and results, in random games."""

import random
from typing import Any

import pyspiel

from benchmarks.rig.namesakes import NAMESAKES
from benchmarks.rig.report import Figure, report
from games import CATALOG, Chance

GAMES = 2000
_CELLS = {
    "four-in-a-row": [7 * column + row for row in reversed(range(6)) for column in range(7)],
    "reversi": list(range(64)),
}
"""Our bit for each cell, in the order in which OpenSpiel prints them."""


def agree(game: str, ours: Any, theirs: pyspiel.State) -> bool:
    rules, rows = CATALOG[game], str(theirs).splitlines()
    # Othello's board comes after two lines of heading, and its rows begin with a number.
    printed = "".join(row for row in rows if row[0].isdigit()) if game == "reversi" else "".join(rows)
    board = [".xo"[(ours.discs[0] >> bit & 1) + 2 * (ours.discs[1] >> bit & 1)] for bit in _CELLS[game]]
    if board != [cell for cell in printed.replace("-", ".") if cell in ".xo"]:
        return False
    if theirs.is_terminal():
        return bool(ours.ending) and [1 + (gain < 0) for gain in theirs.returns()] == list(rules.ranks(ours))
    moves = [(NAMESAKES[game].actions[action],) for action in theirs.legal_actions()]
    return (theirs.current_player(), moves) == (rules.to_act(ours), rules.moves(ours))


def main() -> None:
    for game, namesake in NAMESAKES.items():
        rules, luck = CATALOG[game], random.Random(1)
        moves = differences = 0
        for _ in range(GAMES):
            ours, theirs = rules.start(2, {}, Chance(b"")), namesake.start()
            while agree(game, ours, theirs) and not ours.ending:
                move = luck.choice(rules.moves(ours))
                ours, _events = rules.play(ours, move, Chance(b""))
                namesake.play(theirs, move)
                moves += 1
            differences += not agree(game, ours, theirs)
        compared = Figure("Games and moves compared", f"{GAMES:,} and {moves:,}")
        report(
            f"{rules.title} against OpenSpiel",
            [compared, Figure("Games that differ", str(differences), "0", not differences)],
        )


if __name__ == "__main__":
    main()
