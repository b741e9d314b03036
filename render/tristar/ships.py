"""The ships, which fly to the right."""

from PIL.Image import Image

from render.kit.cache import cached
from render.kit.colours import darker, fade, lighter
from render.kit.geometry import placed
from render.kit.seats import SEATS, emblem
from render.kit.surface import BusySurface
from render.tristar.icons import ICE, SEAM, snowflake

LENGTH = 48

_HALF_HULL = ((1.0, 0.0), (0.8, 0.24), (0.52, 0.43), (0.15, 0.55), (-0.3, 0.55), (-0.74, 0.4))
_HULL = (*_HALF_HULL, *((x, -y) for x, y in reversed(_HALF_HULL)))
_FINS = (
    (-0.1, 0.5),
    (-0.6, 0.76),
    (-0.98, 0.76),
    (-0.72, 0.3),
    (-0.72, -0.3),
    (-0.98, -0.76),
    (-0.6, -0.76),
    (-0.1, -0.5),
)


@cached
def ship(seat: int, frozen: bool = False, length: int = LENGTH) -> Image:
    surface, colour, scale = BusySurface(length + 12, length + 4), SEATS[seat].colour, length / 2
    centre = surface.centre
    for outline, fill in ((_FINS, darker(colour, 0.28)), (_HULL, colour)):
        surface.polygon(placed(outline, centre, scale), outline=SEAM, width=5)
        surface.polygon(placed(outline, centre, scale), fill, lighter(fill, 0.35), 1.2)
    emblem(surface, seat, (centre[0] - 0.05 * scale, centre[1]), 0.46 * scale)
    if frozen:
        block = placed(
            [(-1.1, 0), (-0.8, -0.85), (0.75, -0.85), (1.12, 0), (0.75, 0.85), (-0.8, 0.85)], centre, scale
        )
        surface.polygon(block, fade(ICE, 0.3), ICE, 3)
        corner = centre[0] + 0.72 * scale, centre[1] - 0.5 * scale
        surface.circle(corner, 0.5 * scale, SEAM)
        snowflake(surface, corner, 0.4 * scale, ICE)
    return surface.image
