"""Chess, a game for Threadtop."""

from games import GamePackage

GAME = GamePackage(
    rules="threadtop_chess.rules:RULES",
    artist="threadtop_chess.artist:ARTIST",
    judge="threadtop_chess.judge:ChessJudge",
)
