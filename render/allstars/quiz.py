"""The diagram in the quiz. Until the answer is given it has no bands or stars, which would point to it."""

from PIL.Image import Image

from games.allstars.diagram import REGIONS, Plotted, Point
from games.allstars.words import _
from games.allstars.words.names import region_name
from games.allstars.words.questions import quiz_title
from render.allstars import plot
from render.allstars.page import LEFT, RIGHT
from render.allstars.pieces import PALETTE
from render.kit.cache import canvas
from render.kit.colours import WHITE
from render.kit.marks import draw_plate, ring, tag
from render.kit.sprites import stamp
from render.kit.text import HEAVY, LARGE, MEDIUM, SMALL, TITLE, write

_AROUND_A_NUMBER, _AROUND_A_STAR = 44, 20


def draw(plotted: Plotted) -> Image:
    solution = plotted.solution
    image, width = canvas(plot.plot("") if solution else plot.empty_plot()), RIGHT - LEFT - 12
    write(
        image, (LEFT + 6, 56), quiz_title(), TITLE, PALETTE.accent, weight=HEAVY, anchor="lm", max_width=width
    )
    note = _("The answer is ringed, among the game's stars.") if solution else _("Read both axes.")
    write(image, (LEFT + 6, 120), note, SMALL, PALETTE.muted, weight=MEDIUM, anchor="lm", max_width=width)
    for region in REGIONS if plotted.has_regions else ():
        box = plot.region_box(region)
        draw_plate(image, box, None, PALETTE.choice, 3, 4)
        if not solution:
            stamp(image, tag(region_name(region), PALETTE.choice), box.centre)
    for number, point in plotted.dots:
        colour = PALETTE.choice if solution in (None, point) else PALETTE.line
        stamp(image, tag(str(number), colour, LARGE), _at(point))
    if solution:
        stamp(image, ring(_AROUND_A_NUMBER if plotted.dots else _AROUND_A_STAR, WHITE), _at(solution))
    return image


def _at(point: Point) -> tuple[float, float]:
    return plot.axes("").at(point.temperature, point.luminosity)
