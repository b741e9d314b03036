"""Goofspiel, as the rules contract asks for it."""

import math
from collections.abc import Mapping, Sequence
from typing import get_args

from msgspec.structs import replace

from games import NO_OPTIONS, Card, Chance, Exercise, Move, Names, Option, Prompt, Rules, chances, rank
from threadtop_goofspiel import play
from threadtop_goofspiel.state import GoofspielEvent, State, TableView, Turned
from threadtop_goofspiel.words import _, lesson, pgettext, sentences


class Goofspiel(Rules[State, TableView, GoofspielEvent]):
    id = "goofspiel"
    players = range(2, 7)
    example = "bid 7"
    version = 1
    state_type = State
    event_types = get_args(GoofspielEvent)

    @property
    def title(self) -> str:
        return _("Goofspiel")

    @property
    def summary(self) -> str:
        return _("Everyone bids a card at once for each prize. Outguess the others to win the most.")

    @property
    def credits(self) -> str:
        return _("Usually credited to Merrill Flood, in the 1930s. The art and words are ours.")

    @property
    def card(self) -> Card:
        return sentences.card()

    @property
    def options(self) -> tuple[Option, ...]:
        return (sentences.cards_option(),)

    @property
    def spellings(self) -> Mapping[str, str]:
        return {"bid": pgettext("move word", "bid")}

    @property
    def lesson(self) -> Sequence[Exercise[State]]:
        return lesson.steps()

    def set_up(self, players: int, options: Mapping[str, str], chance: Chance) -> State:
        cards = int(options["cards"])
        return State(cards, 1 + chance.below(cards), (0,) * players)

    def set_up_events(self, state: State) -> Sequence[GoofspielEvent]:
        return [Turned(state.prize)]

    def to_act(self, state: State) -> int | None:
        return None if state.ending else state.seat

    def also_to_act(self, state: State) -> Sequence[int]:
        return [] if state.ending else [seat for seat in state.undecided if seat != state.seat]

    def skip_to(self, state: State, seat: int) -> State | None:
        return replace(state, seat=seat) if seat in state.undecided else None

    def turn(self, state: State) -> int:
        return len(state.rounds)

    def moves(self, state: State) -> Sequence[Move]:
        return [] if state.ending else [("bid", str(card)) for card in state.hand(state.seat)]

    def apply(self, state: State, move: Move, chance: Chance) -> play.Outcome:
        return play.bid(state, int(move[1]), chance)

    def leave(self, state: State, seat: int, chance: Chance) -> play.Outcome:
        return play.leave(state, seat, chance)

    def ranks(self, state: State) -> Sequence[int]:
        return rank([(seat not in state.gone, state.score(seat)) for seat in state.seats])

    def view(self, state: State, seat: int | None) -> TableView:
        own = tuple(card if bidder == seat else 0 for bidder, card in enumerate(state.bids))
        return TableView(
            seat=seat,
            to_act=self.to_act(state),
            also_to_act=tuple(self.also_to_act(state)),
            ranks=tuple(self.ranks(state)) if state.ending else (),
            ending=state.ending,
            state=replace(state, bids=own),
        )

    def prompt(self, view: TableView, path: Move, names: Names) -> Prompt:
        return sentences.preview(view.state, int(path[1])) if path else sentences.question(view.state)

    def describe(self, event: GoofspielEvent, names: Names) -> str:
        return sentences.describe(event, names)

    def why_not(self, view: TableView, words: Move) -> str | None:
        return sentences.why_not(view.state, words)

    def standing(self, view: TableView, seat: int) -> str:
        return sentences.points(view.state.score(seat))

    def secrets(self, view: TableView) -> str:
        card = 0 if view.seat is None else view.state.bids[view.seat]
        return _("Your bid: {card}", card=card) if card else ""

    def typical_turns(self, players: int, options: Mapping[str, str] = NO_OPTIONS) -> int:
        return int(options.get("cards", self.options[0].default)) - 1

    def imagine(self, view: TableView, chance: Chance) -> State:
        state = view.state
        for seat in state.undecided:
            if seat not in view.awaited:
                state = play.with_bid(state, seat, chance.pick(state.hand(seat)))
        return state

    def estimate(self, state: State) -> Sequence[float]:
        """The prizes that are left go to the stronger hands, and the larger they are the less is sure."""
        prizes, strengths = state.prizes, {seat: sum(state.hand(seat)) ** 2 for seat in state.playing}
        worth, doubt = sum(prizes) / sum(strengths.values()), math.hypot(*prizes) / len(strengths)
        expected = {seat: state.score(seat) + worth * strength for seat, strength in strengths.items()}
        return chances([expected.get(seat, -math.inf) / doubt for seat in state.seats])


RULES = Goofspiel()
