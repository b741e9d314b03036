"""Chess, as the rules contract asks for it. python-chess knows the rules themselves."""

from collections.abc import Mapping, Sequence
from typing import get_args

from msgspec.structs import replace

from games import (
    NO_OPTIONS,
    Card,
    Chance,
    Exercise,
    ExportFile,
    FinishedGame,
    Left,
    Move,
    Names,
    Prompt,
    Rules,
    rank,
)
from threadtop_chess import notation
from threadtop_chess.judge import at_a_glance
from threadtop_chess.play import make_move
from threadtop_chess.state import BoardView, ChessEvent, State, move_of, seat_to_move, words_of
from threadtop_chess.words import _, lesson, prompts, refusals, story


class Chess(Rules[State, BoardView, ChessEvent]):
    id = "chess"
    players = range(2, 3)
    example = "e4"
    version = 1
    state_type = State
    event_types = get_args(ChessEvent)

    @property
    def title(self) -> str:
        return _("Chess")

    @property
    def summary(self) -> str:
        return _("Attack your rival's king so that it has no escape.")

    @property
    def credits(self) -> str:
        return _("A traditional game, refereed by python-chess. The art and words are ours.")

    @property
    def card(self) -> Card:
        return Card(
            goal=_("Checkmate: attack your rival's king so that no move can save it."),
            turn=_(
                "Move one piece. Land on a rival piece to capture it. Never leave your king under attack."
            ),
            trap=_(
                "A player who is not in check but has no legal move is stalemated, and the game is drawn."
            ),
        )

    @property
    def lesson(self) -> Sequence[Exercise[State]]:
        return lesson.steps()

    def house_rules(self, players: int, options: Mapping[str, str]) -> Sequence[str]:
        return [_("A third repetition, or fifty moves with no capture or pawn move, draws without a claim.")]

    def set_up(self, players: int, options: Mapping[str, str], chance: Chance) -> State:
        return State()

    def to_act(self, state: State) -> int | None:
        return None if state.ending else seat_to_move(state.position())

    def turn(self, state: State) -> int:
        return state.position().ply()

    def moves(self, state: State) -> Sequence[Move]:
        return [] if state.ending else sorted(map(words_of, state.position().legal_moves))

    def apply(self, state: State, move: Move, chance: Chance) -> tuple[State, Sequence[ChessEvent]]:
        return make_move(state, move)

    def leave(self, state: State, seat: int, chance: Chance) -> tuple[State, Sequence[ChessEvent]]:
        return replace(state, gone=seat, ending="deserted"), [Left(seat)]

    def ranks(self, state: State) -> Sequence[int]:
        if not state.ending:
            return rank([state.points(seat) for seat in (0, 1)])
        loser = seat_to_move(state.position()) if state.ending == "checkmate" else state.gone
        return rank([seat != loser for seat in (0, 1)])

    def view(self, state: State, seat: int | None) -> BoardView:
        ranks = tuple(self.ranks(state)) if state.ending else ()
        return BoardView(seat=seat, to_act=self.to_act(state), ranks=ranks, ending=state.ending, state=state)

    def prompt(self, view: BoardView, path: Move, names: Names) -> Prompt:
        return prompts.prompt(view.state, path)

    def describe(self, event: ChessEvent, names: Names) -> str:
        return story.describe(event, names)

    def why_not(self, view: BoardView, words: Move) -> str | None:
        return refusals.why_not(view.state.position(), "".join(words))

    def standing(self, view: BoardView, seat: int) -> str:
        return story.standing(view, seat)

    def typical_turns(self, players: int, options: Mapping[str, str] = NO_OPTIONS) -> int:
        return 80

    def notation(self, view: BoardView, move: Move) -> str:
        return notation.written(view.state.position(), move_of(move))

    def read_notation(self, view: BoardView, text: str) -> Sequence[Move] | None:
        found = notation.read(view.state.position(), text)
        return None if found is None else sorted(map(words_of, found))

    def export(self, game: FinishedGame[State]) -> ExportFile:
        # python-chess's PGN module brings its engine module, which no other part needs.
        from threadtop_chess.pgn import pgn_of

        return ExportFile("pgn", pgn_of(game))

    def imagine(self, view: BoardView, chance: Chance) -> State:
        return view.state

    def estimate(self, state: State) -> Sequence[float]:
        return at_a_glance(state)


RULES = Chess()
