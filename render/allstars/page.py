"""What every sheet starts from."""

from PIL.Image import Image

from games.allstars.components import STARS, Star
from games.allstars.scoring import goal_reached, nearest_stars
from games.allstars.state import SkyView
from games.allstars.words import _
from render.allstars.pieces import PALETTE
from render.artist import Scene
from render.kit.colours import Colour
from render.kit.geometry import Box
from render.kit.layout import GAP, MARGIN, WIDTH, backdrop, header
from render.kit.marks import draw_plate, frame
from render.kit.sprites import stamp

SkyScene = Scene[SkyView]

LEFT, RIGHT = MARGIN, WIDTH - MARGIN
COLUMN = (RIGHT - LEFT - GAP) // 2


def page(scene: SkyScene, title: str, note: str, height: float) -> Image:
    image = backdrop(PALETTE, round(height))
    header(image, PALETTE, title, scene.view, scene.names, note=note)
    return image


def panel(image: Image, box: Box, fill: Colour = PALETTE.panel, *, chosen: bool = False) -> Box:
    """Draw a panel, framed if it may be chosen, and return the room inside it."""
    draw_plate(image, box, fill, PALETTE.line)
    if chosen:
        stamp(image, frame(round(box.width), round(box.height), PALETTE.choice, 18), box.centre)
    return Box(box.left + 20, box.top, box.right - 20, box.bottom)


def cell(index: int, top: float, height: float) -> Box:
    """A place in a grid of two columns."""
    line, column = divmod(index, 2)
    left, y = LEFT + column * (COLUMN + GAP), top + line * (height + GAP)
    return Box(left, y, left + COLUMN, y + height)


def marks(scene: SkyScene) -> set[str]:
    return {choice.mark for choice in scene.prompt.choices if choice.mark} if scene.prompt else set()


def path(scene: SkyScene) -> tuple[str, ...]:
    return scene.prompt.path if scene.prompt else ()


def chosen(scene: SkyScene) -> set[str]:
    """The ids of what may be chosen next, and of what has been chosen so far."""
    return marks(scene) | set(path(scene)[1:])


def round_note(view: SkyView) -> str:
    if goal_reached(view.players, view.target) and view.to_act is not None:
        return _("Round {round}, the last", round=view.round)
    return _("Round {round}", round=view.round)


def star_in_hand(scene: SkyScene) -> Star | None:
    """The star that is being placed on the diagram."""
    match path(scene):
        case ("create", _, star, *_):
            return STARS[star]
    return STARS.get(scene.view.turn.star)


def star_on_show(scene: SkyScene) -> Star:
    """The star asked for, or else the one being placed, the newest, or the one the viewer is nearest to."""
    view = scene.view
    return (
        STARS.get(scene.subject)
        or star_in_hand(scene)
        or STARS.get(view.newest)
        or nearest_stars(view, view.seat or 0)[0][0]
    )
