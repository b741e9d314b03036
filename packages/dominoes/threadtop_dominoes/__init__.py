"""Dominoes, a game for Threadtop."""

from games import GamePackage

GAME = GamePackage(
    rules="threadtop_dominoes.rules:RULES",
    artist="threadtop_dominoes.artist:ARTIST",
    judge="threadtop_dominoes.judge:DominoesJudge",
)
