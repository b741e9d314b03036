"""A game in Portable Game Notation, which any chess program opens."""

import chess.pgn

from games import FinishedGame
from threadtop_chess.state import State, move_of

_RESULTS: dict[tuple[int, ...], str] = {(1, 2): "1-0", (2, 1): "0-1", (1, 1): "1/2-1/2"}


def pgn_of(game: FinishedGame[State]) -> str:
    record = chess.pgn.Game()
    white, black = game.names
    result = _RESULTS.get(game.ranks, "*")
    record.headers.update(
        Event="Threadtop game", Site="Discord", Round="-", White=white, Black=black, Result=result
    )
    record.headers["Date"] = f"{game.day:%Y.%m.%d}"
    record.add_line(map(move_of, game.moves))
    return record.accept(chess.pgn.StringExporter(columns=80)) + "\n"
