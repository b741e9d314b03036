"""The lesson that `/learn` gives. The learner is Red."""

from games import Exercise
from threadtop_dominoes.state import State, Table
from threadtop_dominoes.tiles import named
from threadtop_dominoes.words import _


def steps() -> list[Exercise[State]]:
    return [
        Exercise(
            title=_("A turn"),
            teaching=_("Add a tile to either end of the line, so that the touching halves match."),
            task=_("Play on the right end."),
            state=_position("2-6 6-6 6-3", "0-1 1-2 1-5 3-5 4-4 4-5", "0-0 0-2 0-5 1-1 1-3"),
            answers=("3-5 right",),
            success=_("The two 3s touch, so the right end is now a 5."),
            miss=_("The right end is a 3. Find your tile that has one."),
        ),
        Exercise(
            title=_("Two ends"),
            teaching=_(
                "A tile that matches both ends can go on either, and decides which number stays open."
            ),
            task=_("You hold many 5s. Make both ends 5."),
            state=_position("2-6 6-6 6-5", "0-5 1-1 1-5 2-5 4-5", "0-0 0-2 1-3 3-4 3-5 4-4"),
            answers=("2-5 left",),
            success=_("Whatever Blue does, a 5 stays open for you."),
            miss=_("Cover the 2 on the left with your 2-5."),
        ),
        Exercise(
            title=_("Passes"),
            teaching=_("A player who cannot play passes. Nobody draws, so they lack those numbers for good."),
            task=_("Blue has passed on 4 and 6. Make Blue pass again."),
            state=_position("4-6 6-6 6-1 1-2", "0-2 2-6 3-3 4-5", "0-0 0-5 1-1 1-3 2-3 5-5", lacks=(4, 6)),
            answers=("2-6 right",),
            success=_("The ends are 4 and 6, so you go again."),
            miss=_("Leave the 4 open, and turn the other end into a 6."),
        ),
        Exercise(
            title=_("Partners"),
            teaching=_("Four play in pairs, and when either partner goes out the pair wins."),
            task=_("Yellow, your partner, has passed on 1 and 6. Open both ends to other numbers."),
            state=State(
                Table((0, 0), ((), (), (1, 6), ()), line=named("1-6 6-6 6-2 2-3"), last_seat=3, deals=1),
                (
                    named("0-0 1-1 1-4 3-6 4-4 5-6"),
                    named("0-1 0-6 1-2 2-2 3-4 4-6"),
                    named("0-2 0-3 0-4 2-4 2-5 3-5 4-5"),
                    named("0-5 1-3 1-5 3-3 5-5"),
                ),
            ),
            answers=("1-4 left",),
            success=_("With a 4 and a 3 open, your partner has a good chance to play."),
            miss=_("That leaves a 1 or a 6 open. Cover the 1 with your 1-4."),
        ),
        Exercise(
            title=_("A blocked line"),
            teaching=_("When nobody can play, the side with the fewest pips scores all the rivals' pips."),
            task=_("Your other tile is light, and six 6s are down. Block the line."),
            state=_position("6-1 1-2 2-6 6-6 6-3 3-4 4-6 6-0 0-5", "0-1 5-6", "2-2 4-5 5-5", lacks=(6,)),
            answers=("5-6 right",),
            success=_("Both ends are 6, and no 6 is left. You hold 1 pip, so you score Blue's 23."),
            miss=_("Play the last 6 so that both ends show a 6."),
        ),
        Exercise(
            title=_("The goal"),
            teaching=_("Whoever plays their last tile wins the hand, and scores all the rivals' pips."),
            task=_("Make sure that you go out next turn, whatever Blue does."),
            state=_position("3-1 1-6 6-6 6-4 4-0 0-2 2-5 5-0 0-1 1-2", "2-3 3-4", "3-5 4-4"),
            answers=("2-3 right",),
            success=_("Both ends are 3, and Blue can cover only one."),
            miss=_("Keep your 3-4, and make both ends 3."),
        ),
    ]


def _position(line: str, red: str, blue: str, lacks: tuple[int, ...] = ()) -> State:
    table = Table((0, 0), ((), lacks), line=named(line), last_seat=1, last_end="right", deals=1)
    return State(table, (named(red), named(blue)))
