"""A game in which all move at once, small enough to see through."""

from msgspec import Struct
from msgspec.structs import replace

from games import BOARD, Card, Choice, Event, Prompt, Rules, View, chances, rank
from render import Artist, Sheet
from render.kit import TWILIGHT, backdrop, header

ROUNDS = 4


class Fight(Struct, frozen=True):
    hits: tuple[int, ...]
    playing: tuple[int, ...]
    choosing: tuple[int, ...]
    """The first is to act."""
    aims: tuple[tuple[int, int], ...] = ()
    round: int = 0


class FightView(View, frozen=True, kw_only=True):
    fight: Fight


class Threw(Event, frozen=True):
    seat: int
    target: int


class Snowballs(Rules):
    """All throw at another seat at once, and the wind adds a hit. A departure can make a throw illegal."""

    id = "snowballs"
    title = summary = credits = "Snowballs"
    text = "## Rules\nThrow."
    card = Card("Be hit least.", "Throw.", "None.")
    players = range(2, 7)
    example = "at 1"
    version = 1
    state_type = Fight
    event_types = (Threw,)

    def set_up(self, players, options, chance):
        return Fight((0,) * players, tuple(range(players)), tuple(range(players)))

    def to_act(self, state):
        return next(iter(state.choosing), None)

    def also_to_act(self, state):
        return state.choosing[1:]

    def skip_to(self, state, seat):
        others = tuple(other for other in state.choosing if other != seat)
        return replace(state, choosing=(seat, *others)) if seat in state.choosing else None

    def turn(self, state):
        return state.round

    def moves(self, state):
        return [("at", str(seat)) for seat in state.playing if state.choosing and seat != state.choosing[0]]

    def apply(self, state, move, chance):
        aims = (*state.aims, (state.choosing[0], int(move[1])))
        return self._throw(replace(state, aims=aims, choosing=state.choosing[1:]), chance)

    def leave(self, state, seat, chance):
        playing = tuple(other for other in state.playing if other != seat)
        if len(playing) == 1:
            return replace(state, playing=playing, choosing=()), []
        choosing = tuple(other for other in state.choosing if other != seat)
        return self._throw(replace(state, playing=playing, choosing=choosing), chance)

    def _throw(self, state, chance):
        if state.choosing:
            return state, []
        targets = [chance.pick(state.playing), *(target for _, target in state.aims)]
        hits = tuple(old + targets.count(seat) for seat, old in enumerate(state.hits))
        choosing = state.playing if state.round + 1 < ROUNDS else ()
        return Fight(hits, state.playing, choosing, (), state.round + 1), [Threw(*aim) for aim in state.aims]

    def view(self, state, seat):
        is_over = not state.choosing
        return FightView(
            seat=seat,
            to_act=self.to_act(state),
            also_to_act=self.also_to_act(state),
            ranks=self.ranks(state) if is_over else (),
            ending="thaw" if is_over else "",
            fight=replace(state, aims=()),
        )

    def ranks(self, state):
        return rank([(seat in state.playing, -hits) for seat, hits in enumerate(state.hits)])

    def prompt(self, view, path, names):
        if path:
            return Prompt(path, f"Throw at {names[int(path[1])]}.")
        return Prompt((), "At whom?", tuple(Choice(m, f"Seat {m[1]}") for m in self.moves(view.fight)))

    def describe(self, event, names):
        return f"{names[event.seat]} threw at {event.target}."

    def why_not(self, view, words):
        return "Nobody is there."

    def standing(self, view, seat):
        return f"{view.fight.hits[seat]} hits"

    def typical_turns(self, players, options=None):
        return ROUNDS

    def imagine(self, view, chance):
        return view.fight

    def estimate(self, state):
        return chances([-hits / 4 for hits in state.hits])


class SnowArtist(Artist):
    sheets = (Sheet(BOARD, "Field"),)

    def draw(self, scene):
        image = backdrop(TWILIGHT, 120)
        header(image, TWILIGHT, "Snowballs", scene.view, scene.names)
        return image

    def alt_text(self, scene):
        return f"Hits: {scene.view.fight.hits}"

    def text(self, scene):
        return repr(scene.view)

    def card(self):
        return backdrop(TWILIGHT, 120)


def install(site, rules=""):
    site.install(
        "snowballs",
        rules=f"from tests.support.snowballs import *\nRULES = Snowballs()\n{rules}",
        artist="from tests.support.snowballs import SnowArtist\nARTIST = SnowArtist()",
    )
