"""The lines under the map: what each player has, and the viewer's own cards."""

from PIL.Image import Image

from games.allstars.scoring import points
from games.allstars.state import SkyView
from games.allstars.words import _, noun
from games.allstars.words.card_faces import card_name
from games.core.phrases import ordinal
from render.allstars.page import LEFT, RIGHT, SkyScene
from render.allstars.pieces import PALETTE, card_back, crystals, label, medal
from render.kit.colours import mix
from render.kit.geometry import Box
from render.kit.marks import draw_plate, tag
from render.kit.names import fitted_name
from render.kit.seats import SEATS, badge
from render.kit.sprites import stamp, stamp_row
from render.kit.text import HEAVY, MEDIUM, SMALL, write

_LINE, _HAND = 54, 46
_NAME_LEFT = LEFT + 58
_NAME_ROOMS = (150, 290)
"""Names give way to the longest row of elements, but only this far."""


def height(view: SkyView) -> int:
    return _LINE * len(view.players) + (_HAND if view.hand else 0) + 6


def draw(image: Image, scene: SkyScene, top: int) -> None:
    view = scene.view
    holdings = [_holding(view, seat) for seat in range(len(view.players))]
    scores = [_score(view, seat) for seat in range(len(view.players))]
    right = RIGHT - 20 - max(map(_width, scores))
    least, most = _NAME_ROOMS
    name_room = min(most, max(least, right - max(map(_width, holdings)) - 12 - _NAME_LEFT))
    for seat, player in enumerate(view.players):
        box = Box(LEFT, top + seat * _LINE, RIGHT, top + (seat + 1) * _LINE - 2)
        _ground(image, view, seat, box)
        name, ink = fitted_name(scene.names, seat, SMALL, name_room), PALETTE.ink
        write(
            image, (_NAME_LEFT, box.middle), name, SMALL, ink if player.field else PALETTE.muted, anchor="lm"
        )
        left = _NAME_LEFT + name_room + 12
        stamp_row(image, holdings[seat], (left, box.middle), room=right - left)
        stamp_row(image, scores[seat], (RIGHT - 10, box.middle), "r")
    if view.hand:
        _hand(image, view, top + _LINE * len(view.players) + _HAND / 2)


def _width(sprites: list[Image]) -> int:
    return sum(sprite.width + 4 for sprite in sprites)


def _ground(image: Image, view: SkyView, seat: int, box: Box) -> None:
    colour, lit = SEATS[seat].colour, view.ranks[seat] == 1 if view.ranks else view.to_act == seat
    fill, edge = (mix(PALETTE.panel, colour, 0.2), colour) if lit else (PALETTE.panel, None)
    draw_plate(image, box, fill, edge, 3, 14)
    stamp(image, badge(seat, 44), (box.left + 8, box.middle), "lm")


def _holding(view: SkyView, seat: int) -> list[Image]:
    player = view.players[seat]
    if not player.field:
        return [label(_("left the game"), PALETTE.muted)]
    return crystals(player.elements) or [label(noun("no elements"), PALETTE.muted)]


def _score(view: SkyView, seat: int) -> list[Image]:
    """The points, after the number of cards or, at the end, the place."""
    score = medal(points(view.players[seat].stars), 56)
    if view.ranks:
        return [
            tag(ordinal(view.ranks[seat]), PALETTE.accent if view.ranks[seat] == 1 else PALETTE.line),
            score,
        ]
    return [card_back(38), label(f"{view.hand_sizes[seat]} ", PALETTE.ink), score]


def _hand(image: Image, view: SkyView, y: float) -> None:
    left = (
        LEFT
        + 24
        + write(image, (LEFT + 10, y), _("Your cards"), SMALL, PALETTE.accent, weight=HEAVY, anchor="lm")
    )
    cards = ", ".join(card_name(card) for card in view.hand)
    write(image, (left, y), cards, SMALL, PALETTE.ink, weight=MEDIUM, anchor="lm", max_width=RIGHT - left)
