"""Choosing a side in the lobby of a game with teams."""

from collections.abc import Iterator

from bot.chat.messages.ids import Action, Press
from bot.chat.messages.markdown import escape
from bot.chat.messages.screen import Pick, Select
from bot.tables.game import Game
from bot.tables.sides import teams_to_choose
from bot.words import _, ngettext
from bot.words.names import seat_names

SIDE = "side"
"""The detail of a Join that comes with a pick."""


def side_select(game: Game) -> list[Select]:
    """None where there are no sides to choose."""
    picks = [Pick(str(side), _label(side)) for side in range(len(teams_to_choose(game)))]
    by_lot = Pick("lot", _("Any side, by lot"))
    press = Press(Action.JOIN, game.table.id, detail=SIDE)
    return [Select(_("Choose a side…"), press, [*picks, by_lot])] if picks else []


def side_lines(game: Game) -> Iterator[str]:
    seated, teams = list(zip(seat_names(game), game.table.seats, strict=True)), teams_to_choose(game)
    if teams and all(seat.side is None for seat in game.table.seats):
        # A smaller table may have no sides at all.
        yield ngettext(
            "**Sides, with {count} player:** by lot",
            "**Sides, with {count} players:** by lot",
            sum(map(len, teams)),
        )
        return
    for side, team in enumerate(teams):
        names = [escape(name) for name, seat in seated if seat.side == side]
        # Translators: a seat in a team that nobody has chosen, and for which lots will be drawn.
        names += [_("by lot")] * (len(team) - len(names))
        yield f"**{_label(side)}:** {', '.join(names)}"


def _label(side: int) -> str:
    return _("Side {number}", number=side + 1)
