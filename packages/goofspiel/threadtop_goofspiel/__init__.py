"""Goofspiel, a game for Threadtop."""

from games import GamePackage

GAME = GamePackage(
    rules="threadtop_goofspiel.rules:RULES",
    artist="threadtop_goofspiel.artist:ARTIST",
    judge="threadtop_goofspiel.judge:GoofspielJudge",
)
