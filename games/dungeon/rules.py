"""Dungeon Crawl behind the rules contract."""

from collections.abc import Mapping, Sequence
from itertools import islice

from msgspec.structs import replace

from games.core.chance import Chance
from games.core.lessons import Exercise
from games.core.options import NO_OPTIONS, Option, settle
from games.core.ranking import rank
from games.core.rules import Rules
from games.core.spelling import Spellings
from games.core.types import Card, Move, Names, Prompt
from games.dungeon.building import build
from games.dungeon.estimate import estimate
from games.dungeon.events import EVENT_TYPES, DungeonEvent
from games.dungeon.moves import END, entrances, legal_moves, reach
from games.dungeon.play import Play
from games.dungeon.state import (
    SUITS,
    VALUES,
    DungeonView,
    Entering,
    Hero,
    Moving,
    Over,
    Placing,
    Position,
    State,
    hoard_of,
)
from games.dungeon.words import introduction, lesson, prompts, refusals, story
from games.dungeon.words.spellings import spellings


class DungeonCrawl(Rules[State, DungeonView, DungeonEvent]):
    id = "dungeon"
    players = range(2, 5)
    example = "move c7"
    version = 1
    state_type = State
    event_types = EVENT_TYPES

    @property
    def title(self) -> str:
        return introduction.title()

    @property
    def summary(self) -> str:
        return introduction.summary()

    @property
    def credits(self) -> str:
        return introduction.credit()

    @property
    def card(self) -> Card:
        return introduction.card()

    @property
    def options(self) -> tuple[Option, ...]:
        return introduction.options()

    @property
    def lesson(self) -> Sequence[Exercise[State]]:
        return lesson.lesson()

    def set_up(self, players: int, options: Mapping[str, str], chance: Chance) -> State:
        tiles, coins = build(players, chance)
        unseen, patience = (SUITS,) * len(VALUES), int(options["patience"])
        position = Position(tiles, coins, unseen, (Hero(),) * players, Placing(1), patience=patience)
        if options["entrances"] == "random":
            for seat in range(players):
                hero = Hero(chance.pick(entrances(position)))
                heroes = (*position.heroes[:seat], hero, *position.heroes[seat + 1 :])
                position = replace(position, heroes=heroes, phase=Moving())
        return State(position, ((),) * players)

    def to_act(self, state: State) -> int | None:
        return state.position.to_act

    def turn(self, state: State) -> int:
        return state.position.turn

    def moves(self, state: State) -> Sequence[Move]:
        return legal_moves(state.position)

    def is_legal(self, state: State, move: Move) -> bool:
        position = state.position
        match position.phase, move:
            case Moving(), ("move", space):
                return space in reach(position, position.mover, position.hero.space)
        return move in legal_moves(position)

    def apply(self, state: State, move: Move, chance: Chance) -> tuple[State, Sequence[DungeonEvent]]:
        play = Play(state, chance)
        play.make(move)
        return play.result()

    def leave(self, state: State, seat: int, chance: Chance) -> tuple[State, Sequence[DungeonEvent]]:
        play = Play(state, chance)
        play.leave(seat)
        return play.result()

    def view(self, state: State, seat: int | None) -> DungeonView:
        phase = state.position.phase
        ending = phase.ending if isinstance(phase, Over) else ""
        return DungeonView(
            seat=seat,
            to_act=state.position.to_act,
            ranks=self.ranks(state) if ending else (),
            ending=ending,
            position=state.position,
            hoards=tuple(
                hoard if ending or owner == seat else None for owner, hoard in enumerate(state.hoards)
            ),
        )

    def ranks(self, state: State) -> tuple[int, ...]:
        """By total, then by the best single treasure; one worth 0 beats none."""
        seats = zip(state.position.heroes, state.hoards, strict=True)
        return rank([(not hero.gone, sum(hoard), max(hoard, default=-1)) for hero, hoard in seats])

    def prompt(self, view: DungeonView, path: Move, names: Names) -> Prompt:
        return prompts.prompt(view.position, path, names)

    def describe(self, event: DungeonEvent, names: Names) -> str:
        return story.describe(event, names)

    @property
    def spellings(self) -> Spellings:
        return spellings()

    def why_not(self, view: DungeonView, words: Move) -> str | None:
        return refusals.why_not(view.position, words)

    def standing(self, view: DungeonView, seat: int) -> str:
        return story.standing(view, seat)

    def secrets(self, view: DungeonView) -> str:
        return story.secrets(view)

    def typical_turns(self, players: int, options: Mapping[str, str] = NO_OPTIONS) -> int:
        """Random entrances save a round."""
        turns = {2: 44, 3: 59, 4: 64}[players]
        return turns - players if settle(self.options, options)["entrances"] == "random" else turns

    def house_rules(self, players: int, options: Mapping[str, str]) -> Sequence[str]:
        return introduction.house_rules(int(settle(self.options, options)["patience"]))

    def skip_to(self, state: State, seat: int) -> State | None:
        """Nobody plans until every hero has been placed."""
        hero = state.position.heroes[seat]
        if hero.gone or isinstance(state.position.phase, Placing):
            return None
        ahead = replace(state.position, mover=seat, phase=Moving() if hero.space else Entering())
        # A turn with a single move plays itself.
        return replace(state, position=ahead) if len(legal_moves(ahead)) > 1 else None

    def imagine(self, view: DungeonView, chance: Chance) -> State:
        """The treasures that were found, but are not in sight, are dealt out among their possible holders."""
        position = view.position
        in_sight = [*filter(None, view.hoards), *(pile.treasures for pile in position.piles)]
        hidden = set(VALUES).difference(position.treasures_left, *in_sight)
        deal = iter(chance.shuffled(sorted(hidden)))
        hoards = (
            hoard_of(*islice(deal, hero.treasures)) if hoard is None else hoard
            for hero, hoard in zip(position.heroes, view.hoards, strict=True)
        )
        return State(position, tuple(hoards))

    def sensible_moves(self, view: DungeonView) -> Sequence[Move]:
        """An attack with nothing spent costs nothing, so it is never declined."""
        return [move for move in legal_moves(view.position) if move != END]

    def estimate(self, state: State) -> Sequence[float]:
        return estimate(state)


RULES = DungeonCrawl()
