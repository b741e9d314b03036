"""StarCastles, as the rules contract asks for it."""

from collections.abc import Mapping, Sequence
from typing import get_args

from games.core.chance import Chance
from games.core.lessons import Exercise
from games.core.options import NO_OPTIONS, Option, settle
from games.core.rules import Rules
from games.core.spelling import Spellings
from games.core.types import Card, Move, Names, Prompt
from games.starcastles import estimate, moves, play, progress
from games.starcastles.events import StarEvent
from games.starcastles.state import StarView, State
from games.starcastles.words import lesson, overview, prompts, refusals, story
from games.starcastles.words.spellings import spellings

_RECOMMENDED_CASTLES = {2: "3", 3: "3", 4: "2", 5: "1", 6: "1"}
_TYPICAL_TURNS = {
    "3": {2: 70, 3: 120, 4: 200, 5: 115, 6: 145},
    "2": {2: 45, 3: 75, 4: 105, 5: 60, 6: 75},
    "1": {2: 25, 3: 35, 4: 50, 5: 65, 6: 80},
}


def _launch_rule_applies(players: int, options: Mapping[str, str]) -> bool:
    if options["launch"] == "auto":
        return players <= 4 or options["castles"] == "1"
    return options["launch"] == "on"


class StarCastles(Rules[State, StarView, StarEvent]):
    id = "starcastles"
    players = range(2, 7)
    example = "spire b1 c3"
    version = 1
    state_type = State
    event_types = get_args(StarEvent)

    @property
    def title(self) -> str:
        return overview.title()

    @property
    def summary(self) -> str:
        return overview.summary()

    @property
    def credits(self) -> str:
        return overview.credits()

    @property
    def card(self) -> Card:
        return overview.card()

    @property
    def options(self) -> tuple[Option, ...]:
        return (overview.launch_option(), overview.castles_option())

    @property
    def lesson(self) -> Sequence[Exercise[State]]:
        return lesson.lesson()

    def set_up(self, players: int, options: Mapping[str, str], chance: Chance) -> State:
        return play.opening(players, _launch_rule_applies(players, options), int(options["castles"]))

    def to_act(self, state: State) -> int | None:
        return None if state.ending else state.mover

    def turn(self, state: State) -> int:
        return state.turn

    def moves(self, state: State) -> Sequence[Move]:
        return moves.legal_moves(state)

    def is_legal(self, state: State, move: Move) -> bool:
        return not state.ending and moves.is_legal(state, move)

    def apply(self, state: State, move: Move, chance: Chance) -> play.Transition:
        return play.make_move(state, move)

    def leave(self, state: State, seat: int, chance: Chance) -> play.Transition:
        return play.withdraw(state, seat)

    def view(self, state: State, seat: int | None) -> StarView:
        return StarView(
            seat=seat,
            to_act=self.to_act(state),
            ranks=progress.places(state) if state.ending else (),
            ending=state.ending,
            position=state,
            progress=tuple(progress.percent(lag, state.castles) for lag in state.best),
            countdown=progress.countdown(state),
        )

    def ranks(self, state: State) -> Sequence[int]:
        return progress.places(state)

    def prompt(self, view: StarView, path: Move, names: Names) -> Prompt:
        return prompts.prompt(view.position, path, names)

    def describe(self, event: StarEvent, names: Names) -> str:
        return story.describe(event, names)

    @property
    def spellings(self) -> Spellings:
        return spellings()

    def why_not(self, view: StarView, words: Move) -> str | None:
        return refusals.why_not(view.position, words)

    def standing(self, view: StarView, seat: int) -> str:
        return story.standing(view, seat)

    def typical_turns(self, players: int, options: Mapping[str, str] = NO_OPTIONS) -> int:
        return _TYPICAL_TURNS[settle(self.options, options)["castles"]][players]

    def recommended(self, players: int, practice: bool = False) -> Mapping[str, str]:
        return {"castles": _RECOMMENDED_CASTLES[players]}

    def house_rules(self, players: int, options: Mapping[str, str]) -> Sequence[str]:
        settled = settle(self.options, options)
        return overview.house_rules(_launch_rule_applies(players, settled), int(settled["castles"]))

    def skip_to(self, state: State, seat: int) -> State | None:
        return play.skip_to(state, seat)

    def imagine(self, view: StarView, chance: Chance) -> State:
        return view.position

    def sensible_moves(self, view: StarView) -> Sequence[Move]:
        return estimate.sensible_moves(view.position)

    def estimate(self, state: State) -> Sequence[float]:
        return estimate.win_chances(state, estimate.race_chances(state, estimate.moves_needed(state)))


RULES = StarCastles()
