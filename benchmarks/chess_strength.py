"""Chess's `hard` against Stockfish at 1,350 Elo and 0.1 s a move. It needs `stockfish` installed."""

import shutil
import statistics
import sys
import time

import chess.engine
from threadtop_chess.rules import RULES
from threadtop_chess.state import State, words_of

from benchmarks.rig.report import Figure, at_most, report
from bot.workers.search_jobs import search
from bot.workers.search_pool import seconds_a_turn
from games import Chance

GAMES = 40
_ELO = 1350
_LIMIT = chess.engine.Limit(time=0.1)


def play(engine: chess.engine.SimpleEngine, seat: int, seconds: list[float]) -> State:
    """A game in which `hard` has that seat, and the time that the bot gives it."""
    state, game = State(), time.time()
    while (mover := RULES.to_act(state)) is not None:
        if mover == seat:
            move, used = search(RULES.id, "hard", RULES.view(state, seat), seconds_a_turn("hard"))
            seconds.append(used)
        else:
            reply = engine.play(state.board(), _LIMIT, game=game).move
            assert reply
            move = words_of(reply)
        state, _events = RULES.play(state, move, Chance(b""))
    return state


def main() -> None:
    program = shutil.which("stockfish") or shutil.which("/usr/games/stockfish")
    if program is None:
        sys.exit("Install Stockfish first: on Debian, `apt-get install stockfish`.")
    results, seconds = list[str](), list[float]()
    with chess.engine.SimpleEngine.popen_uci(program, timeout=120) as engine:
        engine.configure({"UCI_LimitStrength": True, "UCI_Elo": _ELO})
        title = f"Chess's hard against {engine.id['name']} at {_ELO:,} Elo"
        for number in range(GAMES):
            seat = number % 2
            end = play(engine, seat, seconds)
            ranks = RULES.ranks(end)
            results.append("won" if ranks[1 - seat] > 1 else "lost" if ranks[seat] > 1 else "drawn")
            print(
                f"Game {number + 1}: {results[-1]} ({end.ending}) after {RULES.turn(end)} turns", flush=True
            )
    won, drawn, lost = map(results.count, ("won", "drawn", "lost"))
    score = won + drawn / 2
    figures = [
        Figure("Won, drawn and lost", f"{won}, {drawn} and {lost}"),
        Figure("Score", f"{score:g} of {GAMES}", f"at least {GAMES // 2}", score >= GAMES / 2),
        Figure("CPU time for a move, on average", f"{statistics.fmean(seconds):.2f} s"),
        at_most("CPU time for the slowest move", max(seconds), seconds_a_turn("hard"), "s"),
    ]
    report(title, figures)


if __name__ == "__main__":
    main()
