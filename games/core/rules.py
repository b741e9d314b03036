"""The rules contract."""

import sys
from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from functools import cached_property
from importlib.resources import files
from importlib.util import find_spec
from typing import Any, Generic, TypeVar

import msgspec

from games.core.chance import Chance
from games.core.errors import BadSetup, IllegalMove
from games.core.export import ExportFile, FinishedGame
from games.core.lessons import Exercise
from games.core.options import NO_OPTIONS, Option, settle
from games.core.quiz import Quiz
from games.core.spelling import spelled_move
from games.core.translation import Translations, compiled_languages
from games.core.types import Card, Event, Move, Names, Prompt, View
from games.core.words import _, ngettext

S = TypeVar("S", bound=msgspec.Struct)
V = TypeVar("V", bound=View)
E = TypeVar("E", bound=Event)


class Rules(ABC, Generic[S, V, E]):
    """One game: pure functions over its frozen state `S`, its view `V` and its union of events `E`.

    Seats count from 0. All wording is plain text, without Markdown; only `text` has any.
    """

    id: str
    players: range
    example: str
    """A typed move, to show what one looks like."""
    version: int
    """Rises whenever a stored state needs `upgrade`, or a recorded game would play out differently."""
    state_type: type[S]
    event_types: tuple[type[E], ...]
    rated: bool = True
    """Set it to False for a game that everyone can lose. A game played alone is never rated."""

    # These are properties so that they can be worded in the current language. A plain attribute will do.

    @property
    @abstractmethod
    def title(self) -> str:
        """The game's name."""

    @property
    @abstractmethod
    def summary(self) -> str:
        """What the game is, in one sentence of at most 100 characters."""

    @property
    @abstractmethod
    def credits(self) -> str:
        """Who designed it, and which components are ours."""

    @property
    @abstractmethod
    def card(self) -> Card:
        """The game in three short passages."""

    @property
    def options(self) -> tuple[Option, ...]:
        """The settings that are chosen before it starts."""
        return ()

    @cached_property
    def option_defaults(self) -> Mapping[str, str]:
        """Each option's default, by its name. It is worked out from `options` once."""
        return {option.name: option.default for option in self.options}

    def teams(self, players: int, options: Mapping[str, str]) -> Sequence[Sequence[int]]:
        """The seats of each side, such as `((0, 2), (1, 3))`; empty where each plays alone.

        Every option has a value. Partners share a place in `ranks`, and their chances in `estimate` are
        added up. They `leave` only together, one after another, until the game is over or all have gone.
        """
        return ()

    # Playing

    def start(self, players: int, options: Mapping[str, str], chance: Chance) -> S:
        """The opening state. Options that are left out take their defaults."""
        if players not in self.players:
            raise BadSetup(self._who_it_is_for())
        return self.set_up(players, settle(self.options, options), chance)

    def play(self, state: S, move: Sequence[str], chance: Chance) -> tuple[S, Sequence[E]]:
        """Play a move for the seat to act. An illegal one raises `IllegalMove` and draws nothing."""
        seat, words = self.to_act(state), tuple(move)
        if seat is None:
            raise IllegalMove(_("The game is over."))
        if not self.is_legal(state, words):
            reason = self.why_not(self.view(state, seat), words)
            raise IllegalMove(
                reason or _("That is not a legal move here. One that is: {move}.", move=self._one_move(state))
            )
        return self.apply(state, words, chance)

    def is_legal(self, state: S, move: Move) -> bool:
        """Override where one move can be checked faster than all can be listed."""
        return move in self.moves(state)

    @abstractmethod
    def set_up(self, players: int, options: Mapping[str, str], chance: Chance) -> S:
        """`start`, given a checked number of players and a checked value for every option."""

    def set_up_events(self, state: S) -> Sequence[E]:
        """What happened in the set-up that gave this state, such as a forced lead. It begins the story."""
        return ()

    @abstractmethod
    def to_act(self, state: S) -> int | None:
        """The seat that must move, perhaps out of turn order; None once the game is over."""

    def also_to_act(self, state: S) -> Sequence[int]:
        """The seats that choose now as well as `to_act`, in secret; none once the game is over.

        Together they are a round, and `skip_to` gives each its position. Each makes exactly one move, only
        the last may draw on luck, and no one's view or legal moves may depend on what the others choose.
        """
        return ()

    @abstractmethod
    def turn(self, state: S) -> int:
        """How many turns have ended. It never falls, and the board is posted when it rises."""

    @abstractmethod
    def moves(self, state: S) -> Sequence[Move]:
        """The legal moves in a stable order; empty only once the game is over. None is another's prefix."""

    @abstractmethod
    def apply(self, state: S, move: Move, chance: Chance) -> tuple[S, Sequence[E]]:
        """`play`, given a legal move. Whatever follows and needs no decision happens here too."""

    @abstractmethod
    def leave(self, state: S, seat: int, chance: Chance) -> tuple[S, Sequence[E]]:
        """Take a seat that is still in an unfinished game out of it, at any point of anyone's turn."""

    @abstractmethod
    def view(self, state: S, seat: int | None) -> V:
        """What that seat may know; None is a spectator."""

    @abstractmethod
    def ranks(self, state: S) -> Sequence[int]:
        """Once the game is over, each seat's place: 1 is a winner, and ties share (1, 1, 3).

        When everyone has lost nobody is first, and places count from 2: (2, 2), or (2,) for a lone player.
        Between the turns of an unfinished game they are the places so far, at which a moderator may stop it.
        """

    # Wording

    @abstractmethod
    def prompt(self, view: V, path: Move, names: Names) -> Prompt:
        """The next question for the seat to act, given its own view and a path that earlier choices made."""

    @abstractmethod
    def describe(self, event: E, names: Names) -> str:
        """The event as a sentence or two in the past tense."""

    @abstractmethod
    def why_not(self, view: V, words: Move) -> str | None:
        """Why these words are no legal move, if that can be told. They may be a short form, or nonsense."""

    @abstractmethod
    def standing(self, view: V, seat: int) -> str:
        """A seat's score in a few words, as far as the view shows it: "7 points".

        Once the view has ranks, add whatever parts equal scores. A game that a moderator has stopped is
        asked with that seat's own view, and the ranks so far. Partners are told together, so give the side's.
        """

    def secrets(self, view: V) -> str:
        """What only the view's seat knows, in a line for the panel; empty where there is nothing."""
        return ""

    @abstractmethod
    def typical_turns(self, players: int, options: Mapping[str, str] = NO_OPTIONS) -> int:
        """About how many turns a game takes, all seats together. Options left out take their defaults."""

    def recommended(self, players: int, practice: bool = False) -> Mapping[str, str]:
        """The options that new tables of that size take, unless their host has chosen others."""
        return {}

    def house_rules(self, players: int, options: Mapping[str, str]) -> Sequence[str]:
        """A line for each ruling of ours that players should know of before they join."""
        return ()

    @property
    def text(self) -> str:
        """The full rules, in Markdown `##` sections of under 1,800 characters.

        They are read from `words/rules.md`, beside the module that defines the class.
        """
        words = _words_package(self)
        return Translations(words).document(files(words).joinpath("rules.md").read_text(encoding="utf-8"))

    @property
    def spellings(self) -> Mapping[str, str]:
        """Move words as they are typed and shown in the current language. English shows a move's own words.

        A `Noun` is understood in any of its forms. A word that is left out is the same in every language.
        """
        return {}

    def notation(self, view: V, move: Move) -> str:
        """A legal move of the seat to act as its players write it, such as `Nf3`. Empty leaves it in words.

        Override `read_notation` with it.
        """
        return ""

    def read_notation(self, view: V, text: str) -> Sequence[Move] | None:
        """The legal moves that typed text may mean, perhaps none or several. None if it is not notation."""
        return None

    def export(self, game: FinishedGame[S]) -> ExportFile | None:
        """A file that Export gives beside the record, in a format of the game's own."""
        return None

    @property
    def lesson(self) -> Sequence[Exercise[S]]:
        """The five to eight steps of `/learn`: the goal, a turn and the usual traps. A game may have none."""
        return ()

    @property
    def quiz(self) -> Quiz | None:
        """Questions on what the game teaches, if it teaches anything."""
        return None

    # For planned moves

    def skip_to(self, state: S, seat: int) -> S | None:
        """The start of that seat's next turn if nobody moved before it; None where that cannot be told.

        Override it to let players plan, and for each seat in `also_to_act`. The game is unfinished, and
        another seat is to act. It must deal nothing and roll nothing.
        """
        return None

    # For the computer

    @abstractmethod
    def imagine(self, view: V, chance: Chance) -> S:
        """A state that would give this view, with whatever the view hides made up at random."""

    def sensible_moves(self, view: V) -> Sequence[Move]:
        """The legal moves that are worth weighing, given the view of the seat to act. Never empty."""
        return self.moves(self.imagine(view, Chance(b"")))

    @abstractmethod
    def estimate(self, state: S) -> Sequence[float]:
        """Each seat's chance of winning an unfinished game, in mid-turn too.

        They add up to 1, or to less where everyone may lose.
        """

    # Storage

    def upgrade(self, state: dict[str, Any], version: int) -> dict[str, Any]:
        """Turn the JSON of a state of rules `version` into that of `version + 1`."""
        return state

    def load(self, data: bytes, version: int) -> S:
        """Read a state that was written as JSON under that version of the rules."""
        if version > self.version:
            raise ValueError(f"This game of {self.title} was saved by a newer Threadtop.")
        if version == self.version:
            return msgspec.json.decode(data, type=self.state_type)
        state = msgspec.json.decode(data)
        for older in range(version, self.version):
            state = self.upgrade(state, older)
        return msgspec.json.decode(msgspec.json.encode(state), type=self.state_type)

    def load_event(self, event: Mapping[str, Any]) -> E:
        """Read a stored event."""
        kinds = {kind.__name__: kind for kind in self.event_types}
        return msgspec.convert(event, kinds[event["event"]], str_keys=True)

    def _who_it_is_for(self) -> str:
        fewest, most = self.players[0], self.players[-1]
        if fewest == most:
            return ngettext(
                "{game} is for {count} player.", "{game} is for {count} players.", most, game=self.title
            )
        return ngettext(
            "{game} is for {fewest} to {count} player.",
            "{game} is for {fewest} to {count} players.",
            most,
            game=self.title,
            fewest=fewest,
        )

    def _one_move(self, state: S) -> str:
        move = self.moves(state)[0]
        return self.notation(self.view(state, self.to_act(state)), move) or spelled_move(move, self.spellings)


AnyRules = Rules[Any, Any, Any]


def languages_of(rules: AnyRules) -> list[str]:
    """Those for which the game has a catalog."""
    has_words = sys.modules[type(rules).__module__].__package__ and find_spec(_words_package(rules))
    return compiled_languages(_words_package(rules)) if has_words else []


def _words_package(rules: AnyRules) -> str:
    return f"{sys.modules[type(rules).__module__].__package__}.words"
