"""The board: the sky map with its rockets, and what each player has."""

from PIL.Image import Image

from games.allstars.components import FIELDS
from games.allstars.state import SkyView, present, rockets_on
from games.allstars.words import _
from games.allstars.words.overview import game_title
from render.allstars import roster, sky
from render.allstars.page import SkyScene, chosen, path, round_note
from render.allstars.pieces import PALETTE, card_back, medal, rocket
from render.kit.arrows import trail
from render.kit.cache import canvas
from render.kit.geometry import Point
from render.kit.layout import HEADER, WIDTH, header
from render.kit.marks import dashed_ring
from render.kit.seats import SEATS
from render.kit.sprites import stamp
from render.kit.text import MEDIUM, SMALL, write


def draw(scene: SkyScene) -> Image:
    view, fields = scene.view, [field for field in FIELDS.values() if field.id in chosen(scene)]
    image = canvas(sky.sky(view.map), sky.BOTTOM + roster.height(view))
    header(image, PALETTE, game_title(), view, scene.names, note=round_note(view))
    for field in fields:
        sky.highlight(image, field, PALETTE.choice)
    verb, *targets = path(scene) or ("",)
    flight = _flight(view, targets[0]) if verb in ("fly", "attack") and targets else None
    _last_moves(image, view, but=view.to_act if flight else None)
    if flight:
        trail(image, *flight, PALETTE.choice, width=12)
    _rockets(image, view)
    _corners(image, view)
    roster.draw(image, scene, sky.BOTTOM)
    return image


def _corners(image: Image, view: SkyView) -> None:
    right = WIDTH - 14
    write(image, (right, HEADER + 22), _("Target"), SMALL, PALETTE.muted, weight=MEDIUM, anchor="rm")
    stamp(image, medal(view.target, 68), (right, HEADER + 80), "rm")
    stamp(image, card_back(52), (right, sky.BOTTOM - 84), "rm")
    deck = _("{cards} in deck", cards=view.unseen + len(view.used))
    write(image, (right, sky.BOTTOM - 28), deck, SMALL, PALETTE.muted, weight=MEDIUM, anchor="rm")


def _flight(view: SkyView, to: str) -> tuple[Point, Point] | None:
    """The arrow of a flight that is being previewed."""
    if view.to_act is None or to not in (here := FIELDS[view.players[view.to_act].field]).neighbours:
        return None
    return sky.crossing(here, FIELDS[to])


def _last_moves(image: Image, view: SkyView, but: int | None) -> None:
    crossed: list[set[str]] = []
    for seat, player in enumerate(view.players):
        if not player.came_from or seat == but:
            continue
        start, end = FIELDS[player.came_from], FIELDS[player.field]
        if end.id not in start.neighbours:
            stamp(image, dashed_ring(26, SEATS[seat].colour), sky.berths(start, 1)[0])
            continue
        (x1, y1), (x2, y2) = sky.crossing(start, end)
        # Arrows over one border lie side by side.
        lane = 0.4 * crossed.count({start.id, end.id})
        dx, dy = lane * (y2 - y1), lane * (x1 - x2)
        trail(image, (x1 + dx, y1 + dy), (x2 + dx, y2 + dy), SEATS[seat].colour, width=9)
        crossed.append({start.id, end.id})


def _rockets(image: Image, view: SkyView) -> None:
    for field in dict.fromkeys(view.players[seat].field for seat in present(view.players)):
        seats = rockets_on(view.players, field)
        size = 96 if FIELDS[field].ring == 2 and len(seats) == 1 else 76
        for seat, berth in zip(seats, sky.berths(FIELDS[field], len(seats)), strict=True):
            stamp(image, rocket(seat, size), berth)
