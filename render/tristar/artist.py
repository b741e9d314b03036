"""Tri-Star Racers' one sheet: the table or, during a turn, a close-up of what is being chosen."""

from functools import partial

from msgspec.structs import replace
from PIL.Image import Image

from games.core.types import Prompt
from games.tristar.pieces import COLOURS
from games.tristar.preview import Preview, preview, ranked_ways
from games.tristar.rules import RULES
from games.tristar.state import Race, RaceView, Trace
from games.tristar.words import _
from games.tristar.words.options import scenario_value
from render.artist import Artist, Scene
from render.kit.cache import canvas, layer
from render.kit.card import draw_card
from render.kit.geometry import Box
from render.kit.layout import GAP, HEADER, MARGIN, TALLEST, WIDTH, backdrop, header
from render.kit.surface import Surface
from render.tristar import close_ups, lanes, tile_map, twin
from render.tristar.card import illustrations
from render.tristar.icons import PALETTE
from render.tristar.panels import draw_players, draw_tiles
from render.tristar.scenery import draw_planets

_TRACK_TOP = TALLEST - lanes.HEIGHT
_BODY = Box(MARGIN, HEADER + 2, WIDTH - MARGIN, _TRACK_TOP)
_HAND = _BODY._replace(bottom=_BODY.top + close_ups.HAND_HEIGHT)
_UNDER_HAND = _BODY._replace(top=_HAND.bottom + 8)
_CROWDED = 10
"""With this many tiles on the map, cells are chosen from close-ups."""


class TriStarArtist(Artist[RaceView]):
    def draw(self, scene: Scene[RaceView]) -> Image:
        race, prompt = scene.view.race, scene.prompt
        match prompt.path if prompt else ():
            case ("place", cell):
                return _tile_choice(scene, int(cell))
            case ("place", cell, _tile) as move:
                return _placement(scene, int(cell), preview(race, move))
        if slots := _offered(prompt, "draft"):
            return _draft_choice(scene, [int(slot) - 1 for slot in slots])
        cells = [int(cell) for cell in _offered(prompt, "place")]
        if cells and sum(map(bool, race.map)) >= _CROWDED:
            return _cell_choice(scene, cells)
        return _table(scene, cells)

    def alt_text(self, scene: Scene[RaceView]) -> str:
        return twin.gist(scene)

    def text(self, scene: Scene[RaceView]) -> str:
        return twin.in_full(scene)

    def card(self) -> Image:
        return draw_card(PALETTE, RULES.title, RULES.card, illustrations())


@layer
def _sky() -> Image:
    return backdrop(PALETTE, TALLEST, stars=110)


@layer
def _bare_table() -> Image:
    surface = Surface.over(canvas(_sky()))
    draw_planets(surface)
    tile_map.draw_frame(surface)
    return surface.image


def _offered(prompt: Prompt | None, verb: str) -> list[str]:
    """The cells, slots or ships that a question offers, or the one that a preview is of."""
    paths = [choice.words for choice in prompt.choices] or [prompt.path] if prompt else []
    return [path[1] for path in paths if path[0] == verb]


def _previewed(scene: Scene[RaceView]) -> Preview | None:
    prompt = scene.prompt
    return preview(scene.view.race, prompt.path) if prompt and not prompt.choices else None


def _table(scene: Scene[RaceView], cells: list[int]) -> Image:
    view, result = scene.view, _previewed(scene)
    race = result.after if result else view.race
    image = _headed(canvas(_bare_table()), scene, _("Preview") if result else _round_and_scenario(race))
    draw_players(image, view, race, scene.names)
    draw_tiles(image, race, () if race.ending else view.hand)
    tile_map.draw_map(image, race, cells, light_open=not (cells or race.ending or view.is_cut_short))
    # Among the cells on offer, an outlined tile would look like one of them.
    if not cells:
        tile_map.mark_latest(image, race)
    _draw_track(image, _TRACK_TOP, scene)
    return image


def _cell_choice(scene: Scene[RaceView], cells: list[int]) -> Image:
    view = scene.view
    # Over three rows of five take the track's room.
    room = _UNDER_HAND if len(cells) <= 15 else _UNDER_HAND._replace(bottom=TALLEST)
    # Over twenty leave no room for gains, which the labels give too.
    arranged = close_ups.arrange(room, len(cells), gains=view.race.course.assist and len(cells) <= 20)
    image = _ground_for(arranged, scene, _("What each open cell touches"))
    close_ups.draw_hand(image, _HAND, view.race, view.hand)
    close_ups.draw_cells(image, arranged, view, cells)
    return image


def _tile_choice(scene: Scene[RaceView], cell: int) -> Image:
    ways = ranked_ways(scene.view.race, scene.view.hand, cell)
    arranged = close_ups.arrange(_BODY, len(ways))
    image = _ground_for(arranged, scene, _("Your tiles on cell {cell}", cell=cell))
    close_ups.draw_ways(image, arranged, scene.view.race, cell, ways)
    return image


def _placement(scene: Scene[RaceView], cell: int, result: Preview) -> Image:
    image = _headed(canvas(_sky()), scene, _("Preview of cell {cell}", cell=cell))
    gains = Box(MARGIN, _TRACK_TOP - GAP - close_ups.GAINS_HEIGHT, WIDTH - MARGIN, _TRACK_TOP - GAP)
    tile_map.draw_close_up(image, _BODY._replace(bottom=gains.top - GAP), result.after, cell)
    close_ups.draw_gains(image, gains, result)
    _draw_track(image, _TRACK_TOP, scene)
    return image


def _draft_choice(scene: Scene[RaceView], slots: list[int]) -> Image:
    view, result = scene.view, _previewed(scene)
    arranged = close_ups.arrange(_UNDER_HAND, len(view.race.card))
    image = _ground_for(arranged, scene, _("Preview") if result else _round_and_scenario(view.race))
    close_ups.draw_hand(image, _HAND, result.after if result else view.race, view.hand)
    close_ups.draw_draft(image, arranged, view.race, slots)
    return image


def _headed(image: Image, scene: Scene[RaceView], note: str) -> Image:
    view = scene.view
    header(image, PALETTE, RULES.title, view, scene.names, note=note, doing=partial(_doing, view.race))
    return image


def _ground_for(arranged: close_ups.Arrangement, scene: Scene[RaceView], note: str) -> Image:
    """A headed picture that is tall enough for the close-ups, with the track under them if there is room."""
    top = round(arranged.boxes[-1].bottom) + 8
    image = _headed(canvas(_sky(), min(top + lanes.HEIGHT, TALLEST)), scene, note)
    if top <= _TRACK_TOP:
        _draw_track(image, top, scene)
    return image


def _draw_track(image: Image, top: float, scene: Scene[RaceView]) -> None:
    race = scene.view.race
    if result := _previewed(scene):
        # A starburst that a preview would collect is still on the track.
        after, moved = (
            replace(result.after, starbursts=race.starbursts),
            Trace(result.seat, None, race.ships[result.seat]),
        )
        lanes.draw_track(image, top, after, moved, previewed=True)
    else:
        ships = [COLOURS.index(colour) for colour in _offered(scene.prompt, "boost")]
        lanes.draw_track(image, top, race, race.traces[-1] if race.traces else None, offered=ships)


def _doing(race: Race, name: str) -> str:
    if race.due:
        return _("{name} to boost", name=name)
    return _("{name} to draft", name=name) if race.stage == "draft" else _("{name} to move", name=name)


def _round_and_scenario(race: Race) -> str:
    when = _("Last round") if race.final_round and not race.ending else _("Round {round}", round=race.round)
    return f"{when} · {scenario_value(race.course.scenario).label}"


ARTIST = TriStarArtist()
