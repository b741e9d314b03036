"""The legal moves: `place 31 o1-p2-b1`, `draft 2`, `boost pink` and `discard`."""

from functools import lru_cache

from games.core.types import Move
from games.tristar.geometry import CELLS
from games.tristar.matching import fitting, is_open, open_cells
from games.tristar.pieces import COLOURS, Tile, orientations
from games.tristar.state import Race
from games.tristar.track import free_lanes

CELL_WORDS = {str(cell): cell for cell in CELLS}
DISCARD: Move = ("discard",)


def legal_moves(race: Race, hand: tuple[Tile, ...]) -> list[Move]:
    if race.due:
        return [("boost", COLOURS[lane]) for lane in free_lanes(race)]
    if race.stage == "draft":
        return [("draft", str(slot)) for slot, tile in enumerate(race.card, 1) if tile]
    if race.course.brutal:
        clean = [
            ("place", str(cell), tile) for cell in open_cells(race) for tile in fitting(race, hand, cell)
        ]
        return [*clean] or [DISCARD]
    moves: list[Move] = []
    tiles = dict.fromkeys(hand)
    for cell in open_cells(race):
        for tile in tiles:
            moves += _placements(cell, tile)
    return moves


def allows(race: Race, hand: tuple[Tile, ...], move: Move) -> bool:
    if len(move) == 3 and move[0] == "place" and race.stage == "place":
        cell = CELL_WORDS.get(move[1])
        return cell is not None and is_open(race, cell) and move[2] in fitting(race, hand, cell)
    return move in legal_moves(race, hand)


@lru_cache(maxsize=4096)
def _placements(cell: int, tile: Tile) -> tuple[Move, ...]:
    return tuple(("place", str(cell), way) for way in orientations(tile))
