"""The questions, the story and the refusals."""

from games import Card, Choice, Left, Names, Prompt, listed
from threadtop_reversi.board import BESIDE_CORNER, SQUARE, named
from threadtop_reversi.play import place
from threadtop_reversi.state import Counted, Passed, Placed, ReversiEvent, State
from threadtop_reversi.words import _, ngettext


def card() -> Card:
    return Card(
        goal=_("Have more discs than your rival when neither of you can move."),
        turn=_("Place a disc to trap a straight line of your rival's against one of yours. That line flips."),
        trap=_("A corner can never be flipped, and a disc beside an empty corner may give it away."),
    )


def discs(count: int) -> str:
    return ngettext("{count} disc", "{count} discs", count)


def question(state: State) -> Prompt:
    """Bare squares make buttons that fit a phone five to a row."""
    choices = tuple(Choice((square,), square, mark=square) for square in named(state.openings(state.seat)))
    advice = _("Your disc must trap a straight line of your rival's against another of yours.")
    return Prompt((), _("Where will you place a disc?"), choices, advice=advice)


def preview(state: State, square: str, names: Names) -> Prompt:
    after, rival = place(state, square)[0], names[1 - state.seat]
    lines = [_("It flips {squares}.", squares=listed(named(after.flipped)))]
    corners = [corner for corner in named(after.openings(1 - state.seat)) if corner in BESIDE_CORNER]
    if after.ending:
        lines.append(_("That ends the game."))
    elif after.seat == state.seat:
        lines.append(_("{name} will have no move, so you go again.", name=rival))
    elif corners:
        lines.append(
            _("{name} can then take a corner: {squares}.", name=rival, squares=listed(corners, "or"))
        )
    return Prompt((square,), "\n".join([" ".join(lines), _("Place a disc on {square}.", square=square)]))


def describe(event: ReversiEvent, names: Names) -> str:
    match event:
        case Placed(seat, square, flipped):
            return ngettext(
                "{name} played {square} and flipped {count} disc.",
                "{name} played {square} and flipped {count} discs.",
                flipped,
                name=names[seat],
                square=square,
            )
        case Passed(seat):
            return _("{name} had no move and passed.", name=names[seat])
        case Counted(counts):
            return _(
                "Neither player could move. The count was {more} to {fewer}.",
                more=max(counts),
                fewer=min(counts),
            )
        case Left():
            return event.told(names)


def why_not(state: State, square: str) -> str | None:
    if square not in SQUARE:
        return None
    if SQUARE[square] & (state.discs[0] | state.discs[1]):
        return _("There is a disc on {square} already.", square=square)
    return _("A disc on {square} would flip nothing.", square=square)


def offer(state: State, square: str) -> str:
    flipped = state.flips(SQUARE[square]).bit_count()
    return ngettext("{square}: flip {count} disc", "{square}: flip {count} discs", flipped, square=square)
