"""What lies in the corners round the star: the header, the players and the key to the pieces."""

from msgspec.structs import replace
from PIL.Image import Image

from games.core.phrases import ordinal
from games.core.translation import N_
from games.core.types import Names
from games.starcastles.rules import RULES
from games.starcastles.state import LAYERS, ROUND_LIMIT, STALEMATE, SURVIVOR, StarView
from games.starcastles.words import _, ngettext
from games.starcastles.words.terms import percentage, piece_name
from render.kit.colours import DANGER
from render.kit.geometry import Box
from render.kit.layout import HEADER, MARGIN, TALLEST, WIDTH, header, player_card
from render.kit.marks import progress_bar, tag
from render.kit.names import fitted_name
from render.kit.seats import SEATS
from render.kit.sprites import stamp
from render.kit.text import BODY, MEDIUM, SMALL, text_width, write
from render.starcastles.pieces import gem_sprite, key_castle
from render.starcastles.star import PALETTE

_CARD_WIDTH, _CARD_HEIGHT = 336, 98
_LEFT, _RIGHT = 16, WIDTH - 16 - _CARD_WIDTH
_ROWS = (HEADER + 12, TALLEST - 2 * _CARD_HEIGHT - 10, TALLEST - _CARD_HEIGHT - 6)
_SLOTS = tuple(
    Box(left, _ROWS[row], left + _CARD_WIDTH, _ROWS[row] + _CARD_HEIGHT)
    for left, row in ((_LEFT, 0), (_RIGHT, 0), (_RIGHT, 1), (_RIGHT, 2), (_LEFT, 1), (_LEFT, 2))
)
"""By arm, so that each player is beside their home. The last holds the key, or else a sixth player."""
_NAME_IN_HEADER = 210
"""Any wider, and the header would run into the top arm."""

_ENDINGS = {STALEMATE: N_("Stalemate"), ROUND_LIMIT: N_("Out of rounds"), SURVIVOR: N_("Last one standing")}


def draw_corners(image: Image, view: StarView, names: Names, *, is_preview: bool) -> None:
    state = view.position
    _draw_header(image, view, names, is_preview)
    for seat, arm in enumerate(state.arms):
        _draw_player(image, _SLOTS[arm], view, names, seat)


def _draw_header(image: Image, view: StarView, names: Names, is_preview: bool) -> None:
    if view.ending in _ENDINGS:
        note = _(_ENDINGS[view.ending])
    else:
        note = _("Preview") if is_preview else _("Round {round}", round=view.position.round)
    short = [fitted_name(names, seat, BODY, _NAME_IN_HEADER) for seat in range(view.position.players)]
    header(image, PALETTE, RULES.title, view, short, note=note)
    if view.countdown is not None:
        warning = tag(ngettext("{count} round to go", "{count} rounds to go", view.countdown), DANGER)
        stamp(image, warning, (MARGIN + 18 + text_width(note, SMALL, MEDIUM), HEADER - 24), "lm")


def _draw_player(image: Image, box: Box, view: StarView, names: Names, seat: int) -> None:
    """At the end the place stands where the gems were, which leaves the first line to the name."""
    gone, won = seat in view.position.left, bool(view.ranks) and view.ranks[seat] == 1
    unranked = replace(view, ranks=(), to_act=seat if won else view.to_act)
    room = player_card(image, PALETTE, unranked, names, seat, box, gone=gone and not view.ranks)
    y = room.middle
    if view.ranks:
        place = tag(ordinal(view.ranks[seat]), PALETTE.accent if won else PALETTE.line)
        stamp(image, place, (box.right - 4, y - 1), "rm")
    if gone:
        return
    bar = Box(room.left, y - 9, room.right - 186, y + 9)
    progress_bar(image, bar, view.progress[seat] / 100, SEATS[seat].colour, PALETTE.backdrop)
    write(image, (bar.right + 10, y), percentage(view.progress[seat]), SMALL, PALETTE.ink, anchor="lm")
    if not view.ranks:
        stamp(image, gem_sprite(seat, 36), (room.right - 40, y))
        write(image, (room.right + 4, y), str(view.position.gems[seat]), SMALL, PALETTE.ink, anchor="rm")


def draw_key(image: Image, players: int) -> None:
    if players == len(_SLOTS):
        return
    box = _SLOTS[-1]
    stamp(image, key_castle(), (box.left + 14, box.middle), "lm")
    for tier, kind in enumerate(LAYERS):
        at = box.left + 104, box.bottom - 15 - 33 * tier
        write(image, at, piece_name(kind), SMALL, PALETTE.muted, weight=MEDIUM, anchor="lm", max_width=240)
