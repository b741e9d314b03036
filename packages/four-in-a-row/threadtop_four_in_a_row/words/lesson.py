"""The lesson that `/learn` gives. The learner is Red."""

from games import Exercise
from threadtop_four_in_a_row.board import State, position
from threadtop_four_in_a_row.words import _


def steps() -> list[Exercise[State]]:
    return [
        Exercise(
            title=_("The goal"),
            teaching=_("A disc falls to the lowest empty cell of its column. Four of yours in a line win."),
            task=_("Make four red discs in a row."),
            state=position("213344"),
            answers=("5",),
            success=_("Lines count across, upwards and diagonally."),
            miss=_("You have three along the bottom, and one end is open."),
        ),
        Exercise(
            title=_("Blocking"),
            teaching=_("Before each move, look for a line that your rival could finish."),
            task=_("Stop Blue from winning."),
            state=position("464636"),
            answers=("6",),
            success=_("That line can never be finished now."),
            miss=_("Blue has three in one column, and room for a fourth."),
        ),
        Exercise(
            title=_("Diagonals"),
            teaching=_("A diagonal is the easiest line to overlook. Its discs need others beneath them."),
            task=_("Win at once."),
            state=position("2334454551"),
            answers=("5",),
            success=_("The line climbs from column 2 to column 5."),
            miss=_("Start at the bottom of column 2, and climb to the right."),
        ),
        Exercise(
            title=_("Two threats"),
            teaching=_("Your rival can block only one cell in a turn."),
            task=_("Threaten to win in two places."),
            state=position("4433"),
            answers=("2", "5"),
            success=_("Whichever end Blue blocks, you win at the other."),
            miss=_("Make three along the bottom, with both ends open."),
        ),
        Exercise(
            title=_("The trap"),
            teaching=_("Every disc that you drop opens the cell above it to your rival."),
            task=_("Make a move that does not let Blue win."),
            state=position("23427473"),
            answers=("2", "3", "4", "6", "7"),
            success=_(
                "Leave columns 1 and 5 alone: Blue cannot reach the second row there without your help."
            ),
            miss=_("Blue would play on top of that disc, and finish the second row."),
        ),
    ]
