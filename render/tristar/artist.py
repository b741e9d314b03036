"""Tri-Star Racers' one sheet: the table or, while a tile is being chosen, its thumbnails."""

from msgspec.structs import replace
from PIL.Image import Image

from games.core.types import BOARD, Prompt
from games.tristar.pieces import COLOURS, unturned
from games.tristar.preview import preview, ranked_ways
from games.tristar.rules import RULES
from games.tristar.scenarios import SCENARIOS
from games.tristar.state import Race, RaceView, Trace
from render.artist import Artist, Scene, Sheet
from render.kit.card import draw_card
from render.kit.layout import GAP, backdrop, header
from render.kit.sprites import cached
from render.kit.surface import Surface
from render.tristar import field, lanes, words
from render.tristar.card import illustrations
from render.tristar.icons import PALETTE
from render.tristar.panels import HAND_HEIGHT, draw_draft, draw_hand, draw_players
from render.tristar.thumbnails import draw_thumbnails, thumbnails_bottom

_TRACK_TOP = field.BOTTOM + GAP
_HAND_TOP = _TRACK_TOP + lanes.HEIGHT + 4
_FULL_HEIGHT = _HAND_TOP + HAND_HEIGHT + GAP


class TriStarArtist(Artist[RaceView]):
    sheets = (Sheet(BOARD, "Board"),)

    def draw(self, scene: Scene[RaceView]) -> Image:
        match scene.prompt:
            case Prompt(path=("place", cell)):
                return _tile_choice(scene, int(cell))
        return _table(scene)

    def alt_text(self, scene: Scene[RaceView]) -> str:
        return words.gist(scene)

    def text(self, scene: Scene[RaceView]) -> str:
        return words.twin(scene)

    def card(self) -> Image:
        return draw_card(PALETTE, RULES.title, RULES.card, illustrations())


@cached(megabytes=7)
def _sky() -> Image:
    return backdrop(PALETTE, _FULL_HEIGHT, stars=110)


@cached(megabytes=7)
def _bare_table() -> Image:
    surface = Surface.over(_sky().copy())
    field.draw_frame(surface)
    return surface.image


def _top_of(image: Image, height: int) -> Image:
    return image.crop((0, 0, image.width, height))


def _table(scene: Scene[RaceView]) -> Image:
    view, prompt = scene.view, scene.prompt
    move = prompt.path if prompt and not prompt.choices else ()
    race = preview(view.race, move).after
    offered = [choice.words for choice in prompt.choices] if prompt else [move]
    cells, slots, ships = (
        [w[1] for w in offered if w[:1] == (verb,)] for verb in ("place", "draft", "boost")
    )
    show_hand = bool(view.hand) and not race.ending
    image = _top_of(_bare_table(), _FULL_HEIGHT if show_hand else _HAND_TOP + 4)

    note = "Preview" if move else _note(race)
    header(image, PALETTE, RULES.title, view, scene.names, note=note)
    draw_players(image, view, race, scene.names)
    draw_draft(image, race, [int(slot) - 1 for slot in (move[1:] if move[:1] == ("draft",) else slots)])
    field.draw_map(image, race, [int(cell) for cell in cells])
    hand = list(view.hand)
    if move[:1] == ("place",):
        field.mark_preview(image, race, int(move[1]))
        hand.remove(unturned(move[2]))
    else:
        field.mark_latest(image, race)
    moved = race.traces[-1] if race.traces else None
    if move:
        moved = Trace(race.waiting[0], None, view.race.ships[race.waiting[0]])
    # A starburst that a preview would collect is still on the track.
    on_track = replace(race, starbursts=view.race.starbursts)
    lanes.draw_track(
        image, _TRACK_TOP, on_track, moved, previewed=bool(move), offered=[COLOURS.index(c) for c in ships]
    )
    if show_hand:
        draw_hand(image, _HAND_TOP, race, tuple(hand))
    return image


def _tile_choice(scene: Scene[RaceView], cell: int) -> Image:
    view = scene.view
    ways = ranked_ways(view.race, view.hand, cell)
    track_top = thumbnails_bottom(len(ways)) + 4
    image = _top_of(_sky(), track_top + lanes.HEIGHT + 8)
    header(image, PALETTE, RULES.title, view, scene.names, note=f"Your tiles on cell {cell}")
    draw_thumbnails(image, view.race, cell, ways)
    lanes.draw_track(image, track_top, view.race, None)
    return image


def _note(race: Race) -> str:
    when = "Last round" if race.final_round and not race.ending else f"Round {race.round}"
    return f"{when} · {SCENARIOS[race.course.scenario].title}"


ARTIST = TriStarArtist()
