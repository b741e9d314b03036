"""The diagram as it stands. The star being placed shows only in the strip above it, never among the dots."""

from PIL.Image import Image

from games.allstars.components import Star
from games.allstars.diagram import REGIONS, region_of
from games.allstars.state import Dot
from games.allstars.words import _
from games.allstars.words.names import region_name, star_name
from games.core.translation import figure
from render.allstars import plot
from render.allstars.page import LEFT, RIGHT, SkyScene, cell, marks, panel, path, star_in_hand
from render.allstars.pieces import PALETTE
from render.kit.cache import canvas
from render.kit.colours import DANGER
from render.kit.geometry import Box
from render.kit.layout import HEADER, header
from render.kit.marks import draw_plate, ring, tag
from render.kit.seats import badge
from render.kit.sprites import stamp
from render.kit.text import BODY, HEAVY, LARGE, MEDIUM, SMALL, write

_REGION_LABEL_PLACES = {
    "upper-left": (29_000, 2_000),
    "upper-right": (3_850, 35_000),
    "middle-left": (29_000, 60),
    "middle-right": (3_900, 9),
    "lower-left": (30_000, 0.00014),
    "lower-right": (3_780, 0.00011),
}
"""Where each region's name lies clear of the dots, in kelvins and Suns."""
_STRIP = Box(LEFT, HEADER, RIGHT, HEADER + 66)


def region_in_focus(scene: SkyScene) -> str:
    if scene.subject in REGIONS:
        return scene.subject
    return scene.prompt.focus if scene.prompt and scene.prompt.focus in REGIONS else ""


def draw(scene: SkyScene) -> Image:
    region, star = region_in_focus(scene), star_in_hand(scene)
    image = canvas(plot.plot(region))
    note = _("{region}, enlarged", region=region_name(region)) if region else _("Hertzsprung-Russell")
    title = star_name(star.id) if star else _("The diagram")
    header(image, PALETTE, title, scene.view, scene.names, note=note)
    if star:
        _clues(image, star)
    else:
        key = _("Each dot is a star. A badge shows who created it.")
        write(image, _STRIP.centre, key, SMALL, PALETTE.muted, weight=MEDIUM, max_width=_STRIP.width)
    for each in REGIONS:
        if not region and each in marks(scene):
            _frame_region(image, each)
    for dot in scene.view.dots:
        if region in ("", region_of(dot)):
            _dot(image, scene, dot, region)
    return image


def _clues(image: Image, star: Star) -> None:
    clues = ((_("Temperature"), f"{figure(star.temperature)} K"), (_("Luminosity"), figure(star.luminosity)))
    for index, (name, value) in enumerate(clues):
        room = panel(image, cell(index, _STRIP.top, _STRIP.height))
        write(image, (room.left, room.middle), name, SMALL, PALETTE.muted, weight=MEDIUM, anchor="lm")
        write(image, (room.right, room.middle), value, LARGE, PALETTE.accent, weight=HEAVY, anchor="rm")


def _frame_region(image: Image, region: str) -> None:
    box = plot.region_box(region).inset(1)
    draw_plate(image, box, None, PALETTE.choice, 3, 10)
    stamp(image, tag(region_name(region), PALETTE.choice), plot.axes("").at(*_REGION_LABEL_PLACES[region]))


def _dot(image: Image, scene: SkyScene, dot: Dot, region: str) -> None:
    """Only an enlarged region has room for the numbers."""
    point, number = plot.axes(region).at(dot.temperature, dot.luminosity), str(dot.number)
    tried, picked = dot.number in scene.view.turn.tried, path(scene)[4:] == (number,)
    if dot.owner is not None:
        stamp(image, badge(dot.owner, 48 if region else 30), point)
        return
    if tried or picked:
        stamp(image, ring(plot.dot_radius(region) + 12, DANGER if tried else PALETTE.choice), point)
    if region:
        colour = DANGER if tried else PALETTE.choice if picked or number in marks(scene) else PALETTE.line
        place = plot.number_places(region)[dot.temperature, dot.luminosity]
        stamp(image, tag(f"×{number}" if tried else number, colour, BODY), place)
