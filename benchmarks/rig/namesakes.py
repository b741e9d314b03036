"""OpenSpiel's own Reversi and Four in a Row, kept in step with ours."""

from collections.abc import Sequence
from typing import NamedTuple

import pyspiel

from games import Move


class Namesake(NamedTuple):
    name: str
    actions: Sequence[str]
    """Our word for each of its actions. The one after these is a pass, which our rules make unasked."""

    def start(self) -> pyspiel.State:
        return pyspiel.load_game(self.name).new_initial_state()

    def play(self, state: pyspiel.State, move: Move) -> None:
        state.apply_action(self.actions.index(move[0]))
        if state.legal_actions() == [len(self.actions)]:
            state.apply_action(len(self.actions))


NAMESAKES = {
    "four-in-a-row": Namesake("connect_four", tuple("1234567")),
    "reversi": Namesake("othello", [column + row for row in "12345678" for column in "abcdefgh"]),
}
