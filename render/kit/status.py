"""What the header says, in words."""

from games.core.phrases import listed
from games.core.types import Names, View
from games.core.words import _


def status(view: View, names: Names) -> str:
    """A sentence for an alt text or a twin: whose move it is, or how the game ended."""
    if view.is_draw:
        return _("The game is drawn.")
    awaited = [names[seat] for seat in view.awaited]
    winners = [names[seat] for seat, place in enumerate(view.ranks) if place == 1]
    match awaited, winners:
        case [name], _winners:
            return _("{name} is to move.", name=name)
        case [], [name]:
            return _("{name} has won.", name=name)
        case [], []:
            return _("Nobody has won.") if view.ranks else _("The game ended early.")
        case [], _winners:
            return _("{names} have won.", names=listed(winners))
    return _("{names} are to move.", names=listed(awaited))
