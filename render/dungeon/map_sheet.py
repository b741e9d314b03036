"""A sheet with a map on it: how its height is shared out, the map first."""

import PIL.Image
from PIL import ImageDraw
from PIL.Image import Image

from games.dungeon.state import DungeonView, Placing
from games.dungeon.words.prompts import CLOSE_UP
from render.artist import Scene
from render.dungeon.encounter import BANNER_HEIGHT, ENCOUNTERS, draw_banner
from render.dungeon.floor_plan import PALETTE, draw_floor_plan, draw_rulers, marked
from render.dungeon.roster import STRIP_HEIGHT, draw_roster, draw_strip, roster_height
from render.dungeon.track import TRACK_HEIGHT, draw_placing, draw_track
from render.dungeon.window import LEFT_RULER, RULER, Window, close_up, whole_map
from render.kit.colours import mix
from render.kit.geometry import Box
from render.kit.layout import GAP, HEADER, MARGIN, TALLEST, WIDTH
from render.kit.sprites import stamp

_MAP_TOP = HEADER + RULER - 4
_READABLE_CELL, _NAMED_CELL = 41, 70
"""The smallest space that the roster may leave: room for a coin or, in a close-up, for its own name."""
_LONG_COLUMN = 12


def map_sheet(scene: Scene[DungeonView]) -> Image:
    view, position, zoomed = scene.view, scene.view.position, scene.sheet == CLOSE_UP
    banner = zoomed and isinstance(position.phase, ENCOUNTERS)
    middle = BANNER_HEIGHT + 2 * GAP if banner else TRACK_HEIGHT
    window, has_roster = share_out(view, middle, zoomed=zoomed)
    if not position.treasures_left:
        middle = GAP
    plan = draw_floor_plan(position, window, scene.prompt)
    left, top = (WIDTH - plan.width + LEFT_RULER - 10) // 2, _MAP_TOP
    right, bottom = left + plan.width, top + plan.height
    height = bottom + 4 + middle + (roster_height(view) if has_roster else STRIP_HEIGHT)
    footer = RULER if window.rows > _LONG_COLUMN and height + RULER <= TALLEST else 0

    image, below = blank_sheet(height + footer), bottom + 4 + footer
    ImageDraw.Draw(image).rectangle((left - 3, top - 3, right + 2, bottom + 2), None, PALETTE.line, 3)
    stamp(image, plan, (left, top), "lt")
    draw_rulers(image, Box(left, top, right, bottom), window, marked(scene.prompt), footer=bool(footer))
    if banner:
        box = Box(MARGIN, below + GAP, WIDTH - MARGIN, below + GAP + BANNER_HEIGHT)
        draw_banner(image, box, position, scene.prompt)
    elif isinstance(position.phase, Placing):
        draw_placing(image, scene.names, position.mover, position.phase.seat, below)
    elif position.treasures_left:
        draw_track(image, view, below)
    if has_roster:
        draw_roster(image, view, scene.names, below + middle)
    else:
        draw_strip(image, view, below + middle)
    return image


def blank_sheet(height: int) -> Image:
    """A plain colour, since the map covers the middle, where a backdrop is lit."""
    return PIL.Image.new("RGB", (WIDTH, height), mix(PALETTE.backdrop, PALETTE.glow, 0.25))


def share_out(view: DungeonView, middle: int, *, zoomed: bool) -> tuple[Window, bool]:
    """The map's window, and whether the roster fits below it or must shrink to a strip.

    `middle` is the height of what lies between them.
    """
    height = TALLEST - _MAP_TOP - middle - 4
    fitted, wanted = (close_up, _NAMED_CELL) if zoomed else (whole_map, _READABLE_CELL)
    small, large = (fitted(view.position, height - rest) for rest in (roster_height(view), STRIP_HEIGHT))
    return (small, True) if small.cell >= min(wanted, large.cell) else (large, False)
