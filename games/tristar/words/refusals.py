"""Why some words are not a legal move."""

import re

from games.core.phrases import listed, quoted
from games.core.spelling import spelled_move
from games.core.types import Move
from games.tristar.geometry import CELLS
from games.tristar.matching import fitting, is_open, playable_cells, ways_to_lay
from games.tristar.moves import CELL_WORDS
from games.tristar.pieces import COLOURS, corners
from games.tristar.state import Race, RaceView
from games.tristar.track import free_lanes
from games.tristar.words import _
from games.tristar.words.names import colour_name, tile_names
from games.tristar.words.spellings import spellings


def why_not(view: RaceView, words: Move) -> str | None:
    race = view.race
    if race.due:
        return _not_a_ship(race, words)
    if race.stage == "draft":
        return _not_a_slot(race, words)
    if not playable_cells(race, view.hand):
        return _("None of your tiles fits anywhere, so you must discard your hand.")
    if "discard" in words:
        return _("You may discard only when none of your tiles can be placed.")
    if "draft" in words or "boost" in words:
        return _("Place a tile first.")
    return _not_a_placement(view, words)


def _not_a_ship(race: Race, words: Move) -> str:
    free = [COLOURS[lane] for lane in free_lanes(race)]
    frozen = next((word for word in words if word in COLOURS and word not in free), None)
    if frozen:
        return _("Your {colour} ship is frozen.", colour=colour_name(COLOURS.index(frozen)))
    typed = (quoted(spelled_move((word,), spellings())) for word in free)
    # Translators: {words} are the colours to type.
    return _("First choose a ship to boost: {words}.", words=listed(typed, "or"))


def _not_a_slot(race: Race, words: Move) -> str:
    taken = [str(slot) for slot, tile in enumerate(race.card, 1) if tile is None]
    free = [str(slot) for slot, tile in enumerate(race.card, 1) if tile]
    if words and words[-1] in taken:
        return _("Tile {number} has already been taken.", number=words[-1])
    return _("It is time to draft a new tile: {numbers}.", numbers=listed(free, "or"))


def _not_a_placement(view: RaceView, words: Move) -> str | None:
    number = next((word for word in words if word.isdecimal()), None)
    if number is None:
        return _("Name a cell, then the tile's corners clockwise from its point.")
    cell = CELL_WORDS.get(number)
    if cell is None:
        return _("The cells are numbered 1 to {last}.", last=CELLS[-1])
    if view.race.map[cell]:
        return _("Cell {cell} already has a tile.", cell=cell)
    if not is_open(view.race, cell):
        return _("Cell {cell} does not share a side with any tile.", cell=cell)
    tile = "-".join(re.findall(r"[obp]\d|w", "".join(words[words.index(number) + 1 :])))
    if tile not in ways_to_lay(view.hand):
        problem = (
            _("That is not one of your tiles.") if len(corners(tile)) == 3 else _("Name all three corners.")
        )
        tiles = tile_names(view.hand)
        held = _("You hold {tiles}, which can lie with their corners in any order.", tiles=tiles)
        return f"{problem} {held}"
    if tile not in fitting(view.race, view.hand, cell):
        return _("In Brutal every touching corner must match, and on cell {cell} one would not.", cell=cell)
    return None
