"""Four in a Row, as the rules contract asks for it."""

from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from games import NO_OPTIONS, Card, Chance, Choice, Exercise, Left, Move, Names, Prompt, Rules, rank
from threadtop_four_in_a_row.board import COLUMN, BoardView, Dropped, State, in_lines, longest_line
from threadtop_four_in_a_row.judge import estimate
from threadtop_four_in_a_row.words import _, lesson


class FourInARow(Rules[State, BoardView, Dropped | Left]):
    id = "four-in-a-row"
    players = range(2, 3)
    example = "4"
    version = 1
    state_type = State
    event_types = (Dropped, Left)

    @property
    def title(self) -> str:
        return _("Four in a Row")

    @property
    def summary(self) -> str:
        return _("Drop discs into seven columns, and be the first to line up four.")

    @property
    def credits(self) -> str:
        return _("The rules are the usual ones. The art and words are ours.")

    @property
    def card(self) -> Card:
        return Card(
            goal=_("Line up four of your discs: across, upwards or diagonally."),
            turn=_("Choose a column. Your disc falls to its lowest empty cell."),
            trap=_("Your disc opens the cell above it. Check that your rival cannot win there."),
        )

    @property
    def lesson(self) -> Sequence[Exercise[State]]:
        return lesson.steps()

    def set_up(self, players: int, options: Mapping[str, str], chance: Chance) -> State:
        return State()

    def to_act(self, state: State) -> int | None:
        return None if state.ending else state.seat

    def turn(self, state: State) -> int:
        return state.taken.bit_count()

    def moves(self, state: State) -> Sequence[Move]:
        landings = 0 if state.ending else state.landings
        return [(column,) for column, cells in COLUMN.items() if landings & cells]

    def apply(self, state: State, move: Move, chance: Chance) -> tuple[State, Sequence[Dropped]]:
        after = state.dropped(move[0])
        return after, [Dropped(state.seat, move[0], after.ending)]

    def leave(self, state: State, seat: int, chance: Chance) -> tuple[State, Sequence[Left]]:
        return replace(state, gone=seat, ending="deserted"), [Left(seat)]

    def ranks(self, state: State) -> Sequence[int]:
        return rank([(seat != state.gone, in_lines(state.discs[seat])) for seat in (0, 1)])

    def view(self, state: State, seat: int | None) -> BoardView:
        ranks = tuple(self.ranks(state)) if state.ending else ()
        return BoardView(seat=seat, to_act=self.to_act(state), ranks=ranks, ending=state.ending, state=state)

    def prompt(self, view: BoardView, path: Move, names: Names) -> Prompt:
        if path:
            return Prompt(path, _("Drop a disc into column {column}.", column=path[0]))
        choices = tuple(Choice(move, move[0], mark=move[0]) for move in self.moves(view.state))
        advice = _("Your disc falls to the lowest empty cell. Four in a line wins.")
        return Prompt((), _("Which column?"), choices, advice=advice)

    def notation(self, view: BoardView, move: Move) -> str:
        """A bare number would say little in a review."""
        return _("column {column}", column=move[0])

    def read_notation(self, view: BoardView, text: str) -> Sequence[Move] | None:
        typed = " ".join(text.casefold().split())
        return [move for move in self.moves(view.state) if self.notation(view, move) == typed] or None

    def describe(self, event: Dropped | Left, names: Names) -> str:
        name = names[event.seat]
        match event:
            case Dropped(_seat, column, "line"):
                return _("{name} played column {column} and made four in a row.", name=name, column=column)
            case Dropped(_seat, column, "full"):
                return _("{name} played column {column} and filled the board.", name=name, column=column)
            case Dropped(_seat, column):
                return _("{name} played column {column}.", name=name, column=column)
            case Left():
                return event.told(names)

    def why_not(self, view: BoardView, words: Move) -> str | None:
        if words and words[-1] in COLUMN and words[-1:] not in self.moves(view.state):
            return _("Column {column} is full.", column=words[-1])
        return _("Give one column, from 1 to 7.")

    def standing(self, view: BoardView, seat: int) -> str:
        return _("{count} in a row", count=longest_line(view.state.discs[seat]))

    def typical_turns(self, players: int, options: Mapping[str, str] = NO_OPTIONS) -> int:
        return 30

    def imagine(self, view: BoardView, chance: Chance) -> State:
        return view.state

    def estimate(self, state: State) -> Sequence[float]:
        return estimate(state)


RULES = FourInARow()
