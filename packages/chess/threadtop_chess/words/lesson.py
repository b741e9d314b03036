"""The lesson that `/learn` gives. The learner is White."""

from games import Exercise
from threadtop_chess.state import State
from threadtop_chess.words import _


def steps() -> list[Exercise[State]]:
    return [
        Exercise(
            title=_("Pawns"),
            teaching=_(
                "A pawn steps straight ahead, or two squares on its first move. "
                "It captures one step diagonally."
            ),
            task=_("Capture a black pawn."),
            state=State("rnbqkbnr/ppp1pppp/8/3p4/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 0 2"),
            answers=("e4 d5",),
            success=_("A piece that captures takes the place of its victim."),
            miss=_("Look diagonally ahead of your pawn on e4."),
        ),
        Exercise(
            title=_("Rooks, bishops and the queen"),
            teaching=_(
                "A rook slides along ranks and files, a bishop along diagonals, and the queen along both. "
                "None of them can jump."
            ),
            task=_("Capture the black queen."),
            state=State("6k1/3q1ppp/8/1B6/3P4/8/5PPP/3R2K1 w - - 0 1"),
            answers=("b5 d7",),
            success=_("The queen is worth about nine pawns, a rook five, and a bishop or a knight three."),
            miss=_("Your own pawn blocks the rook. Try the bishop."),
        ),
        Exercise(
            title=_("Knights"),
            teaching=_("A knight jumps two squares one way and one to the side, over anything in between."),
            task=_("Attack the king and the rook at once."),
            state=State("r3k3/pp3ppp/8/3N4/8/8/PP3PPP/6K1 w - - 0 1"),
            answers=("d5 c7",),
            success=_("That is a fork: the king must move, and then the rook falls."),
            miss=_("Find the square that is a knight's jump from both a8 and e8."),
        ),
        Exercise(
            title=_("Check"),
            teaching=_(
                "The king steps one square in any direction. When it is attacked, it is in check: "
                "you must move it, block the attack or capture the attacker."
            ),
            task=_("Get out of check by capturing."),
            state=State("4r1k1/5ppp/8/1B6/8/8/5PPP/4K3 w - - 0 1"),
            answers=("b5 e8",),
            success=_("Your king is safe, and you have won a rook."),
            miss=_("That ends the check too, but your bishop can take the rook."),
        ),
        Exercise(
            title=_("Castling"),
            teaching=_(
                "If neither has moved, the king may go two squares towards a rook, which hops over it. "
                "The way must be clear, and the king may not start in, pass through or land in check."
            ),
            task=_("Castle, by moving your king."),
            state=State("r1bqk1nr/pppp1ppp/2n5/2b1p3/2B1P3/5N2/PPPP1PPP/RNBQK2R w KQkq - 4 4"),
            answers=("e1 g1",),
            success=_("Your king is sheltered, and your rook is ready to join in."),
            miss=_("Move the king from e1 to g1."),
        ),
        Exercise(
            title=_("Promotion and en passant"),
            teaching=_(
                "A pawn that reaches the far side becomes a piece of your choice. One that has just "
                "stepped two squares can be taken by a pawn as if it had stepped one: that is en passant."
            ),
            task=_("Make a new queen."),
            state=State("8/1P6/6k1/6p1/8/8/5K2/8 w - - 0 1"),
            answers=("b7 b8 q",),
            success=_("You may have as many queens as you can make."),
            miss=_("Move the pawn to b8, and choose the queen."),
        ),
        Exercise(
            title=_("The goal"),
            teaching=_("A check that cannot be escaped is checkmate, and wins the game."),
            task=_("Give checkmate."),
            state=State("6k1/5ppp/8/8/8/8/5PPP/R5K1 w - - 0 1"),
            answers=("a1 a8",),
            success=_("The king is shut in by its own pawns."),
            miss=_("Attack the king along the last rank."),
        ),
        Exercise(
            title=_("The trap"),
            teaching=_(
                "A player who is not in check but has no legal move is stalemated, and the game is drawn."
            ),
            task=_("Give checkmate, not stalemate."),
            state=State("7k/5K2/8/8/8/8/8/6Q1 w - - 0 1"),
            answers=("g1 g[78]", "g1 h[12]"),
            success=_("The king is attacked, and has nowhere to go."),
            miss=_("Attack the king, from a square where it cannot take your queen."),
            traps=dict.fromkeys(
                ("g1 g6", "g1 b1"), _("Black has no move and is not in check, so that is only a draw.")
            ),
        ),
    ]
