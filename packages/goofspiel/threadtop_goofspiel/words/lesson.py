"""The lesson that `/learn` gives. The learner is Red, and Blue's bid is already in."""

from games import Exercise
from threadtop_goofspiel.state import Round, State
from threadtop_goofspiel.words import _


def steps() -> list[Exercise[State]]:
    return [
        Exercise(
            title=_("A round"),
            teaching=_("Everyone bids one card in secret, and the highest bid takes the prize."),
            task=_("Blue has spent the 7. Make sure of this prize."),
            state=_position(prize=7, blue=6, played=[(4, 2, 7)]),
            answers=("bid 7",),
            success=_("A prize is worth its number, so that is 7 points."),
            miss=_("Only your 7 beats every card that Blue still holds."),
        ),
        Exercise(
            title=_("Spent cards"),
            teaching=_("Every bid is spent, and the table shows which cards each player still holds."),
            task=_("Make sure of this prize as cheaply as you can."),
            state=_position(prize=5, blue=4, played=[(1, 1, 5), (2, 2, 6), (3, 3, 7)]),
            answers=("bid 5",),
            success=_("You keep your 6 and 7 for the prizes to come."),
            miss=_("Blue's best card is a 4, so your 5 is just enough."),
        ),
        Exercise(
            title=_("Losing cheaply"),
            teaching=_("A losing bid is spent too, so lose with a card that you will not miss."),
            task=_("Let this small prize go."),
            state=_position(prize=1, blue=4, played=[]),
            answers=("bid 1",),
            success=_("Blue paid a 4 for one point, and you have the better hand."),
            miss=_("Your 1 is the cheapest card to give up."),
        ),
        Exercise(
            title=_("Ties"),
            teaching=_("If the highest bid is shared, the prize is thrown away."),
            task=_("Make sure that Blue does not get this prize."),
            state=_position(prize=7, blue=7, played=[(2, 3, 1), (5, 6, 4)]),
            answers=("bid 7",),
            success=_("Nobody scored it, and you are still ahead."),
            miss=_("Blue still holds the 7. Only your own 7 can match it."),
        ),
        Exercise(
            title=_("The goal"),
            teaching=_("The last round plays itself, and then the most points win."),
            task=_("Win the game, whatever Blue bids."),
            state=_position(prize=2, blue=4, played=[(1, 2, 1), (3, 3, 2), (4, 4, 6), (5, 5, 3), (6, 6, 7)]),
            answers=("bid 1",),
            success=_("You kept your best card for the prize that mattered."),
            miss=_("The last prize is the 7, and it decides the game. Keep your best card for it."),
        ),
    ]


def _position(prize: int, blue: int, played: list[tuple[int, int, int]]) -> State:
    """Each earlier round is its prize, Red's bid and Blue's."""
    return State(7, prize, (0, blue), rounds=tuple(Round(each[0], each[1:]) for each in played))
