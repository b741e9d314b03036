"""We Are All Stars, as the contract sees it."""

from collections.abc import Mapping, Sequence
from typing import get_args

from games.allstars import estimate, moves, play, views
from games.allstars.events import SkyEvent
from games.allstars.quiz import QUIZ
from games.allstars.scoring import places
from games.allstars.state import SkyView, State
from games.allstars.words import lesson, overview, prompts, refusals, story
from games.allstars.words.spellings import spellings
from games.core.chance import Chance
from games.core.lessons import Exercise
from games.core.options import NO_OPTIONS, Option, settle
from games.core.quiz import Quiz
from games.core.rules import Rules
from games.core.spelling import Spellings
from games.core.types import Card, Move, Names, Prompt

_TYPICAL_ROUNDS = {"10": 16, "6": 11}
"""By the target."""


class AllStars(Rules[State, SkyView, SkyEvent]):
    id = "allstars"
    players = range(2, 5)
    example = "fly perseus"
    version = 1
    state_type = State
    event_types = get_args(SkyEvent)

    @property
    def title(self) -> str:
        return overview.game_title()

    @property
    def summary(self) -> str:
        return overview.game_summary()

    @property
    def credits(self) -> str:
        return overview.game_credits()

    @property
    def options(self) -> tuple[Option, ...]:
        return overview.diagram_option(), overview.map_option(), overview.target_option()

    @property
    def card(self) -> Card:
        return overview.rules_card()

    @property
    def quiz(self) -> Quiz:
        return QUIZ

    @property
    def lesson(self) -> Sequence[Exercise[State]]:
        return lesson.lesson()

    def set_up(self, players: int, options: Mapping[str, str], chance: Chance) -> State:
        return play.set_up(players, options, chance)

    def to_act(self, state: State) -> int | None:
        return None if state.ending else state.seat

    def turn(self, state: State) -> int:
        return state.turns

    def moves(self, state: State) -> Sequence[Move]:
        return moves.legal_moves(state)

    def is_legal(self, state: State, move: Move) -> bool:
        return not state.ending and moves.is_legal(state, move)

    def apply(self, state: State, move: Move, chance: Chance) -> tuple[State, Sequence[SkyEvent]]:
        return play.apply(state, move, chance)

    def leave(self, state: State, seat: int, chance: Chance) -> tuple[State, Sequence[SkyEvent]]:
        return play.leave(state, seat)

    def view(self, state: State, seat: int | None) -> SkyView:
        return views.view_of(state, seat)

    def ranks(self, state: State) -> Sequence[int]:
        return places(state.players)

    def prompt(self, view: SkyView, path: Move, names: Names) -> Prompt:
        return prompts.next_prompt(view, path, names)

    def describe(self, event: SkyEvent, names: Names) -> str:
        return story.describe(event, names)

    @property
    def spellings(self) -> Spellings:
        return spellings()

    def why_not(self, view: SkyView, words: Move) -> str | None:
        return None if view.to_act is None else refusals.why_not(view, view.to_act, words)

    def standing(self, view: SkyView, seat: int) -> str:
        return overview.standing(view, seat)

    def secrets(self, view: SkyView) -> str:
        return overview.secrets(view)

    def typical_turns(self, players: int, options: Mapping[str, str] = NO_OPTIONS) -> int:
        return _TYPICAL_ROUNDS[settle(self.options, options)["target"]] * players

    def house_rules(self, players: int, options: Mapping[str, str]) -> Sequence[str]:
        return overview.house_rules()

    def skip_to(self, state: State, seat: int) -> State | None:
        return play.skip_to(state, seat)

    def imagine(self, view: SkyView, chance: Chance) -> State:
        return views.imagine(view, chance)

    def sensible_moves(self, view: SkyView) -> Sequence[Move]:
        return estimate.sensible_moves(views.imagine(view, Chance(b"")))

    def estimate(self, state: State) -> Sequence[float]:
        return estimate.estimate(state)


RULES = AllStars()
