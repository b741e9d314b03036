"""Four in a Row, a game for Threadtop."""

from games import GamePackage

GAME = GamePackage(
    rules="threadtop_four_in_a_row.rules:RULES",
    artist="threadtop_four_in_a_row.artist:ARTIST",
    judge="threadtop_four_in_a_row.judge:FourInARowJudge",
)
