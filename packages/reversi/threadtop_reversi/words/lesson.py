"""The lesson that `/learn` gives. The learner is Red."""

from games import Exercise
from threadtop_reversi.board import squares
from threadtop_reversi.state import State
from threadtop_reversi.words import _


def steps() -> list[Exercise[State]]:
    return [
        Exercise(
            title=_("A turn"),
            teaching=_(
                "Place a disc so that blue ones lie in a straight line between it and another of yours."
            ),
            task=_("Flip the blue disc on d4."),
            state=State(),
            answers=("d3", "c4"),
            success=_("It was trapped between two of yours, so it is now red."),
            miss=_("That flips e5. Go to the far side of d4 from one of your discs."),
        ),
        Exercise(
            title=_("Several lines"),
            teaching=_("One disc flips every line that it traps: across, down and diagonally."),
            task=_("Flip three discs at once."),
            state=_position(red="b2 f4 d6 g7", blue="c3 e4 d5 g6"),
            answers=("d4",),
            success=_("Three lines met on that square."),
            miss=_("Find the square where lines from b2, f4 and d6 meet."),
        ),
        Exercise(
            title=_("Corners"),
            teaching=_("No line passes through a corner, so a disc there can never be flipped."),
            task=_("Take a square that will be yours for good."),
            state=_position(red="d4 f5", blue="b2 c3 e5"),
            answers=("a1",),
            success=_("Discs that you build out from it along the edges are safe too."),
            miss=_("Follow the diagonal from d4 to the top left."),
        ),
        Exercise(
            title=_("The trap"),
            teaching=_("A disc beside an empty corner can be your rival's bridge into it."),
            task=_("Make a move that gives no corner away."),
            state=_position(red="b4 f5", blue="b3 c3 e5"),
            answers=("d2", "d5"),
            success=_("The corner stays out of reach."),
            miss=_("From c3, Blue could trap b2 and take a1."),
        ),
        Exercise(
            title=_("Passing"),
            teaching=_("A player who can flip nothing is skipped."),
            task=_("Leave Blue with no move."),
            state=_position(red="a1 d5", blue="b1 e5"),
            answers=("f5",),
            success=_("Blue's last disc can trap nothing, so you go again."),
            miss=_("Blue could still play c5. Flip the disc that threatens yours."),
        ),
        Exercise(
            title=_("The goal"),
            teaching=_("When neither player can move, usually on a full board, whoever has more discs wins."),
            task=_("Win at once."),
            state=_position(red="b4 d2 c5", blue="c4 d3"),
            answers=("d4",),
            success=_("With no blue disc left, nobody can move."),
            miss=_("One square flips both blue discs."),
        ),
    ]


def _position(red: str, blue: str) -> State:
    return State((squares(red), squares(blue)))
