"""Reversi, as the rules contract asks for it."""

from collections.abc import Mapping, Sequence
from typing import get_args

from msgspec.structs import replace

from games import NO_OPTIONS, Card, Chance, Exercise, Left, Move, Names, Prompt, Rules, chances, rank
from threadtop_reversi.board import named
from threadtop_reversi.judge import at_a_glance
from threadtop_reversi.play import place
from threadtop_reversi.state import BoardView, ReversiEvent, State
from threadtop_reversi.words import _, lesson, sentences


class Reversi(Rules[State, BoardView, ReversiEvent]):
    id = "reversi"
    players = range(2, 3)
    example = "d3"
    version = 1
    state_type = State
    event_types = get_args(ReversiEvent)

    @property
    def title(self) -> str:
        return _("Reversi")

    @property
    def summary(self) -> str:
        return _("Trap lines of your rival's discs to flip them, and own the most at the end.")

    @property
    def credits(self) -> str:
        return _(
            "Lewis Waterman and John Mollett each claimed to have invented it. The art and words are ours."
        )

    @property
    def card(self) -> Card:
        return sentences.card()

    @property
    def lesson(self) -> Sequence[Exercise[State]]:
        return lesson.steps()

    def set_up(self, players: int, options: Mapping[str, str], chance: Chance) -> State:
        return State()

    def to_act(self, state: State) -> int | None:
        return None if state.ending else state.seat

    def turn(self, state: State) -> int:
        return state.count(0) + state.count(1) - 4

    def moves(self, state: State) -> Sequence[Move]:
        return [] if state.ending else [(square,) for square in named(state.openings(state.seat))]

    def apply(self, state: State, move: Move, chance: Chance) -> tuple[State, Sequence[ReversiEvent]]:
        return place(state, move[0])

    def leave(self, state: State, seat: int, chance: Chance) -> tuple[State, Sequence[ReversiEvent]]:
        return replace(state, gone=seat, ending="deserted"), [Left(seat)]

    def ranks(self, state: State) -> Sequence[int]:
        return rank([(seat != state.gone, state.count(seat)) for seat in (0, 1)])

    def view(self, state: State, seat: int | None) -> BoardView:
        ranks = tuple(self.ranks(state)) if state.ending else ()
        return BoardView(seat=seat, to_act=self.to_act(state), ranks=ranks, ending=state.ending, state=state)

    def prompt(self, view: BoardView, path: Move, names: Names) -> Prompt:
        return sentences.preview(view.state, path[0], names) if path else sentences.question(view.state)

    def describe(self, event: ReversiEvent, names: Names) -> str:
        return sentences.describe(event, names)

    def why_not(self, view: BoardView, words: Move) -> str | None:
        return sentences.why_not(view.state, "".join(words))

    def standing(self, view: BoardView, seat: int) -> str:
        return sentences.discs(view.state.count(seat))

    def typical_turns(self, players: int, options: Mapping[str, str] = NO_OPTIONS) -> int:
        return 60

    def imagine(self, view: BoardView, chance: Chance) -> State:
        return view.state

    def estimate(self, state: State) -> Sequence[float]:
        return chances([at_a_glance(state, seat) for seat in (0, 1)])


RULES = Reversi()
