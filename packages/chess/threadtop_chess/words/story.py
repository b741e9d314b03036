"""What has happened, and how the players stand."""

from games import N_, Left, Names
from threadtop_chess.notation import localised
from threadtop_chess.state import BoardView, ChessEvent, Ended, Moved
from threadtop_chess.words import _, ngettext
from threadtop_chess.words.names import piece_name

ENDINGS = {
    "checkmate": N_("Checkmate!"),
    "stalemate": N_("Stalemate: there is no legal move and no check, so it is a draw."),
    "material": N_("Neither side has enough left to checkmate, so it is a draw."),
    "repetition": N_("The same position has come up three times, so it is a draw."),
    "fifty": N_("Fifty moves each have passed with no capture or pawn move, so it is a draw."),
}


def describe(event: ChessEvent, names: Names) -> str:
    match event:
        case Moved():
            move = localised(event.san)
            told = _(
                "{name} played {move}: {action}.", name=names[event.seat], move=move, action=action(event)
            )
            return " ".join([told, *consequences(event)])
        case Ended(ending):
            return _(ENDINGS[ending])
        case Left():
            return event.told(names)


def action(moved: Moved) -> str:
    """The move in words, for those who do not read notation."""
    piece, (start, end) = piece_name(moved.piece), moved.move[:2]
    if moved.san.startswith("O"):
        return _("castling on the king's side") if end[0] == "g" else _("castling on the queen's side")
    if moved.en_passant:
        return _("pawn from {start} takes en passant on {end}", start=start, end=end)
    if moved.taken:
        taken = piece_name(moved.taken)
        return _(
            "{piece} from {start} takes {taken} on {end}", piece=piece, start=start, taken=taken, end=end
        )
    return _("{piece} from {start} to {end}", piece=piece, start=start, end=end)


def consequences(moved: Moved) -> list[str]:
    promotion = [
        _("The pawn is promoted to a {piece}.", piece=piece_name(letter)) for letter in moved.move[2:]
    ]
    return [*promotion, _("Check!")] if moved.san.endswith("+") else promotion


def standing(view: BoardView, seat: int) -> str:
    if view.ending == "checkmate":
        return _("gave checkmate") if view.ranks[seat] == 1 else _("checkmated")
    return ngettext("{count} point of material", "{count} points of material", view.state.points(seat))
