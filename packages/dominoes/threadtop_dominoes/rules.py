"""Dominoes, as the rules contract asks for it."""

import math
import re
from collections.abc import Mapping, Sequence
from typing import get_args

from games import NO_OPTIONS, Card, Chance, Exercise, Move, Names, Option, Prompt, Rules, chances, rank
from threadtop_dominoes import play
from threadtop_dominoes.deals import possible_deals
from threadtop_dominoes.state import PAIRS, DominoesEvent, Opened, Passed, State, Table, TableView
from threadtop_dominoes.tiles import ENDS, name, named, pips, plays, typed_tile
from threadtop_dominoes.words import _, lesson, sentences

_TARGETS = {"hand": 0, "50": 50, "100": 100}


class Dominoes(Rules[State, TableView, DominoesEvent]):
    id = "dominoes"
    players = range(2, 5)
    example = "3-5 left"
    version = 1
    state_type = State
    event_types = get_args(DominoesEvent)

    @property
    def title(self) -> str:
        return _("Dominoes")

    @property
    def summary(self) -> str:
        return _("Match the ends of the line, and be the first to play all your tiles. Four play in pairs.")

    @property
    def credits(self) -> str:
        return _("The traditional block game. The art and words are ours.")

    @property
    def card(self) -> Card:
        return sentences.card()

    @property
    def options(self) -> tuple[Option, ...]:
        return (sentences.target_option(),)

    @property
    def spellings(self) -> Mapping[str, str]:
        return {end: sentences.end_word(end) for end in ENDS}

    @property
    def lesson(self) -> Sequence[Exercise[State]]:
        return lesson.steps()

    def teams(self, players: int, options: Mapping[str, str]) -> Sequence[Sequence[int]]:
        return PAIRS if players == 4 else ()

    def set_up(self, players: int, options: Mapping[str, str], chance: Chance) -> State:
        sides = len(self.teams(players, options)) or players
        return play.deal(Table((0,) * sides, ((),) * players, _TARGETS[options["target"]]), chance)[0]

    def set_up_events(self, state: State) -> Sequence[DominoesEvent]:
        table = state.table
        passes = [Passed(at, table.lacks[at]) for at in table.after(table.last_seat) if table.lacks[at]]
        return [Opened(table.last_seat, table.opening), *passes]

    def to_act(self, state: State) -> int | None:
        return None if state.table.ending else state.table.seat

    def turn(self, state: State) -> int:
        return state.table.turns

    def moves(self, state: State) -> Sequence[Move]:
        hand = () if state.table.ending else state.hands[state.table.seat]
        return [(name(tile), end) for tile, end in plays(hand, state.table.line)]

    def sensible_moves(self, view: TableView) -> Sequence[Move]:
        return self.moves(State(view.table, view.hands))

    def apply(self, state: State, move: Move, chance: Chance) -> play.Outcome:
        return play.lay(state, named(move[0])[0], move[1], chance)

    def leave(self, state: State, seat: int, chance: Chance) -> play.Outcome:
        return play.leave(state, seat, chance)

    def ranks(self, state: State) -> Sequence[int]:
        """A single hand is won even for no points, and the rest are placed by the pips that they hold."""
        table = state.table

        def merit(seat: int) -> tuple[int, ...]:
            if table.target or not table.ending:
                return (table.scores[table.side(seat)],)
            hands = [state.hands[each] for each in table.partners(seat)]
            return () in hands, -sum(map(pips, hands))

        return rank([(seat not in table.gone, merit(seat)) for seat in table.seats])

    def view(self, state: State, seat: int | None) -> TableView:
        table = state.table
        return TableView(
            seat=seat,
            to_act=self.to_act(state),
            ranks=tuple(self.ranks(state)) if table.ending else (),
            ending=table.ending,
            table=table,
            counts=tuple(map(len, state.hands)),
            hands=tuple(hand if at == seat or table.ending else () for at, hand in enumerate(state.hands)),
        )

    def prompt(self, view: TableView, path: Move, names: Names) -> Prompt:
        return sentences.preview(view, path) if path else sentences.question(view)

    def describe(self, event: DominoesEvent, names: Names) -> str:
        return sentences.describe(event, names)

    def read_notation(self, view: TableView, text: str) -> Sequence[Move] | None:
        """People name a tile either way round, and may put the word for its end first, short or inflected."""
        tile, words = typed_tile(text), re.findall(r"[^\W\d]+", text.casefold())
        if not tile:
            return None
        stem = words[-1][:3] if words else ""
        ends = [
            end for end, local in self.spellings.items() if end.startswith(stem) or local.startswith(stem)
        ]
        return [move for move in self.sensible_moves(view) if move[0] == name(tile) and move[1] in ends]

    def why_not(self, view: TableView, words: Move) -> str | None:
        return sentences.why_not(view, words)

    def standing(self, view: TableView, seat: int) -> str:
        return sentences.standing(view, seat)

    def secrets(self, view: TableView) -> str:
        hand = () if view.seat is None else view.hands[view.seat]
        return _("Your tiles: {tiles}", tiles=sentences.listing(hand)) if hand else ""

    def typical_turns(self, players: int, options: Mapping[str, str] = NO_OPTIONS) -> int:
        turns, hands_to_50 = {2: (9, 7), 3: (16, 5), 4: (21, 5)}[players]
        return turns * max(1, hands_to_50 * _TARGETS[options.get("target", "hand")] // 50)

    def imagine(self, view: TableView, chance: Chance) -> State:
        return State(view.table, next(possible_deals(view, chance)))

    def estimate(self, state: State) -> Sequence[float]:
        """A side is as many rounds from going out as its nearest seat. Towards a target, that is points."""
        table, players = state.table, len(state.hands)

        def lead(seat: int) -> float:
            side = table.partners(seat)
            rounds = min(len(state.hands[each]) + (each - table.seat) % players / players for each in side)
            edge = -0.5 * rounds - 0.02 * sum(pips(state.hands[each]) for each in side)
            return 3 * (table.scores[table.side(seat)] + 8 * edge) / table.target if table.target else edge

        return chances([-math.inf if seat in table.gone else lead(seat) for seat in table.seats])


RULES = Dominoes()
