"""Going back over a game: a position, the computer's overview, and one costly move."""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from bot.chat.messages.ids import Action, Press
from bot.chat.messages.markdown import escape, lines, with_story
from bot.chat.messages.screen import OPTIONS_IN_A_SELECT, PRIMARY, Button, Pick, Row, Screen, Select
from bot.tables.game import Game
from bot.tables.results.review import Regret
from bot.words import _, ngettext, pgettext
from bot.words.names import seat_names
from games.core.typed_labels import labelled_move
from games.core.types import Move, View
from render import Picture

_NEAR = 6
"""The jump offers this many turns on each side of the one on show, and others across the whole game."""
TEXT, PICTURE = ("text",), ("picture",)
"""A press's path says how to show things. With none, the person's own setting does."""


class Browsing(Struct, frozen=True):
    """What every screen of one person's review has in common."""

    game: Game
    turns: Sequence[int]
    """The numbers of those that they may see. 0 is the opening."""
    as_text: bool

    def press(self, action: Action, detail: object = "") -> Press:
        return Press(action, self.game.table.id, detail=str(detail), path=TEXT if self.as_text else PICTURE)

    def screen(self, content: str, rows: Sequence[Row], picture: Picture) -> Screen:
        return Screen(content, rows, replace(picture, data=b"") if self.as_text else picture)

    def other_form(self, action: Action, detail: object) -> Button:
        label = _("As picture") if self.as_text else _("As text")
        return Button(label, replace(self, as_text=not self.as_text).press(action, detail))


def position(
    browsing: Browsing,
    turn: int,
    story: Sequence[str],
    board: Picture,
    note: str = "",
    *,
    may_try: bool = False,
) -> Screen:
    game, last = browsing.game, browsing.turns[-1]
    head = (
        _("**{game}**, turn {number} of {last}", game=game.rules.title, number=turn, last=last)
        if turn
        else _("**{game}**, at the start", game=game.rules.title)
    )
    extras = [] if game.table.is_open else [_to_overview(browsing)]
    if may_try:
        extras.append(Button(_("Try it"), Press(Action.TRY, game.table.id, detail=str(turn))))
    rows = [*_stepping(browsing, turn), [*extras, browsing.other_form(Action.REVIEW, turn)]]
    more = _("`/table history` has the whole turn.")
    return browsing.screen(with_story(head, story, note, more), rows, board)


def overview(browsing: Browsing, regrets: Sequence[Regret], has_played: bool, chart: Picture) -> Screen:
    game = browsing.game
    if regrets:
        verdict = [
            _("Your costliest moves:"),
            *(f"{place}. {_summary(game, regret)}" for place, regret in enumerate(regrets, start=1)),
        ]
    elif has_played:
        verdict = [_("The computer found no move of yours that it could clearly better.")]
    else:
        verdict = [_("Each player is also shown their own costliest moves.")]
    head = _("**{game}**: how the chances went", game=game.rules.title)
    rows = [
        _to_regrets(browsing, regrets),
        [
            Button(_("Step through"), browsing.press(Action.REVIEW, 0)),
            browsing.other_form(Action.OPINION, ""),
        ],
        *_jump(browsing, None),
    ]
    return browsing.screen(lines(head, *verdict, _caveat()), rows, chart)


def costly_move(browsing: Browsing, regrets: Sequence[Regret], place: int, board: Picture) -> Screen:
    """`place` counts from 1."""
    game, regret = browsing.game, regrets[place - 1]
    content = lines(
        _(
            "**{game}**: costly move {place} of {count}, in turn {number}",
            game=game.rules.title,
            place=place,
            count=len(regrets),
            number=regret.turn,
        ),
        _("You chose: {move}", move=_in_words(game, regret.view, regret.played)),
        _("The computer's choice, shown here: **{move}**", move=_in_words(game, regret.view, regret.better)),
        ngettext(
            "It puts the difference at {count} percentage point of your chance of winning.",
            "It puts the difference at {count} percentage points of your chance of winning.",
            _points(regret),
        ),
        _caveat(),
    )
    last_row = [
        _to_overview(browsing),
        Button(_("What happened"), browsing.press(Action.REVIEW, regret.turn)),
        browsing.other_form(Action.OPINION, place),
    ]
    return browsing.screen(content, [_to_regrets(browsing, regrets, place), last_row], board)


def _caveat() -> str:
    return "-# " + _(
        "This is the computer's opinion, and it can be wrong. "
        "It judges a move by what its player could know, not by how the luck fell."
    )


def _summary(game: Game, regret: Regret) -> str:
    return ngettext(
        "Turn {number}: {move} ({count} percentage point)",
        "Turn {number}: {move} ({count} percentage points)",
        _points(regret),
        number=regret.turn,
        move=_in_words(game, regret.view, regret.played),
    )


def _points(regret: Regret) -> int:
    return max(round(100 * regret.cost), 1)


def _in_words(game: Game, view: View, move: Move) -> str:
    return escape(labelled_move(game.rules, view, move, seat_names(game)))


def _to_overview(browsing: Browsing) -> Button:
    return Button(_("Chances and costliest moves"), browsing.press(Action.OPINION))


def _to_regrets(browsing: Browsing, regrets: Sequence[Regret], shown: int = 0) -> list[Button]:
    return [
        Button(
            _("{place}. Turn {number}", place=place, number=regret.turn),
            browsing.press(Action.OPINION, place),
            PRIMARY,
            is_disabled=place == shown,
        )
        for place, regret in enumerate(regrets, start=1)
    ]


def _stepping(browsing: Browsing, turn: int) -> list[Row]:
    """The four buttons keep their places, so that one can be tapped again and again."""
    turns = browsing.turns
    here = turns.index(turn)
    steps = (
        (pgettext("review", "First"), turns[0]),
        (pgettext("review", "Back"), turns[max(here - 1, 0)]),
        (pgettext("review", "Forward"), turns[min(here + 1, len(turns) - 1)]),
        (pgettext("review", "Last"), turns[-1]),
    )
    # Two may lead to one turn, and no two ids in a message may be the same.
    buttons = [
        Button(label, browsing.press(Action.REVIEW, f"{target}.{place}"), is_disabled=target == turn)
        for place, (label, target) in enumerate(steps)
    ]
    return [buttons, *_jump(browsing, here)]


def _jump(browsing: Browsing, here: int | None) -> list[Row]:
    turns = browsing.turns
    if len(turns) == 1:
        return []
    places = set() if here is None else set(range(max(here - _NEAR, 0), min(here + _NEAR + 1, len(turns))))
    room = OPTIONS_IN_A_SELECT - (len(places) if len(turns) > OPTIONS_IN_A_SELECT else 0)
    places |= {round(part * (len(turns) - 1) / (room - 1)) for part in range(room)}
    picks = [
        Pick(str(turns[place]), _("Turn {number}", number=turns[place]) if place else _("The start"))
        for place in sorted(places)
    ]
    return [Select(_("Jump to a turn…"), browsing.press(Action.REVIEW, "jump"), picks)]
