"""Small positions. Unless a test says otherwise the rim is bare of powers and no starburst is out."""

from msgspec.structs import replace

from games import CATALOG, Chance
from games.tristar.geometry import CELLS
from games.tristar.pieces import Boost, unturned
from games.tristar.track import with_item

RULES = CATALOG["tristar"]
NAMES = ("Ann", "Bo", "Cy", "Dee", "Eli")
ORANGE, BLUE, PINK = range(3)
PLAIN = "o1-o1-o1"


def position(tiles=None, hand=(), ships=((0, 0, 0), (0, 0, 0)), rim=None, options=None, **race):
    """Seat 0 is to place. `rim` replaces sections by index; the other keywords are fields of the race."""
    state = RULES.start(len(ships), options or {}, Chance(b"position"))
    tiles = tiles or {21: "o1-b2-p2"}
    sections = tuple((rim or {}).get(index, code) for index, code in enumerate(state.race.course.rim))
    fields = {
        "course": replace(state.race.course, rim=sections),
        "map": tuple(tiles.get(cell, "") for cell in (0, *CELLS)),
        "ships": tuple(ships),
        "starbursts": ((), (), ()),
        "face_down": (),
    }
    state = replace(state, race=replace(state.race, **fields | race))
    return holding(state, *hand) if hand else state


def holding(state, *tiles):
    return replace(state, hands=with_item(state.hands, RULES.to_act(state), tuple(map(unturned, tiles))))


def burst(lane, spaces):
    return Boost("starburst", lane, spaces)


def play(state, *moves, chance=None):
    for move in moves:
        state, _ = RULES.play(state, move.split(), chance or Chance(b"test"))
    return state


def place(state, cell, tile, chance=None):
    """Hand the seat to act this tile, and place it."""
    others = state.hands[RULES.to_act(state)][1:]
    return play(holding(state, tile, *others), f"place {cell} {tile}", chance=chance)


def draft(state, slot):
    """End the turn of the seat to act with this pick, as though its tile had matched nothing."""
    state = replace(holding(state, PLAIN, PLAIN), race=replace(state.race, stage="draft"))
    state = play(state, f"draft {slot}")
    return play(state, " ".join(RULES.moves(state)[-1])) if state.race.due else state


def prompt(state, path=""):
    return RULES.prompt(RULES.view(state, RULES.to_act(state)), tuple(path.split()), NAMES)


def told(state, move, chance=None):
    _, events = RULES.play(state, move.split(), chance or Chance(b"test"))
    return [RULES.describe(event, NAMES) for event in events]


def at_the_bottom_edge(first, second, **more):
    """Cell 45 is open, and its right and left corners touch these two sections of the rim."""
    return position({44: "o2-p1-w"}, rim={18: first, 19: second}, **more)
