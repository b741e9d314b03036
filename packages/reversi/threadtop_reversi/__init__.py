"""Reversi, a game for Threadtop."""

from games import GamePackage

GAME = GamePackage(
    rules="threadtop_reversi.rules:RULES",
    artist="threadtop_reversi.artist:ARTIST",
    judge="threadtop_reversi.judge:ReversiJudge",
)
