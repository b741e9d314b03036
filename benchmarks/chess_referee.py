"""Chess against the published move counts, and against OpenSpiel's moves and results in random games."""

import random

import pyspiel
from threadtop_chess.rules import RULES
from threadtop_chess.state import State

from benchmarks.rig.report import Figure, report
from games import Chance, Move

GAMES = 2000
_SEQUENCES = (20, 400, 8902, 197_281)
_NO_LUCK = Chance(b"")


def sequences(state: State, depth: int) -> int:
    moves = RULES.moves(state)
    if depth == 1:
        return len(moves)
    return sum(sequences(RULES.apply(state, move, _NO_LUCK)[0], depth - 1) for move in moves)


def their_moves(theirs: pyspiel.State) -> dict[Move, int]:
    board = theirs.board()
    named = {
        pyspiel.chess.action_to_move(action, board).to_lan(): action for action in theirs.legal_actions()
    }
    return {(name[:2], name[2:4], *name[4:]): action for name, action in named.items()}


def play(theirs: pyspiel.State, luck: random.Random) -> tuple[int, bool]:
    """How many moves were made, and whether the two agreed throughout."""
    ours = State()
    while not ours.ending:
        moves, actions = RULES.moves(ours), their_moves(theirs)
        if sorted(actions) != moves:
            return RULES.turn(ours), False
        move = luck.choice(moves)
        ours, _events = RULES.apply(ours, move, _NO_LUCK)
        theirs.apply_action(actions[move])
    # Its first player is Black.
    ranks = [1 + (gain < 0) for gain in reversed(theirs.returns())]
    is_same_board = str(theirs).split()[0] == ours.position().board_fen()
    return RULES.turn(ours), theirs.is_terminal() and is_same_board and ranks == list(RULES.ranks(ours))


def main() -> None:
    game, luck = pyspiel.load_game("chess"), random.Random(1)
    results = [play(game.new_initial_state(), luck) for _ in range(GAMES)]
    differences = sum(not agreed for _moves, agreed in results)
    figures = [
        Figure("Games and moves compared", f"{GAMES:,} and {sum(moves for moves, _agreed in results):,}"),
        Figure("Games that differ", str(differences), "0", not differences),
    ]
    for depth, published in enumerate(_SEQUENCES, start=1):
        found = sequences(State(), depth)
        figures.append(Figure(f"Sequences of {depth}", f"{found:,}", f"{published:,}", found == published))
    report("Chess against OpenSpiel and the published counts", figures)


if __name__ == "__main__":
    main()
