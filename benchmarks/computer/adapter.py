"""Any game behind the rules contract, as an OpenSpiel game whose actions are the sensible moves.

One chance node at the start picks the seed of all later luck. The seed is hidden like a rival's hand, and
is drawn afresh for each simulation, so a move costs OpenSpiel one `apply`, as it does our own search.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any, ClassVar

import msgspec
import pyspiel

from games.core.chance import Chance
from games.core.ranking import win_shares
from games.core.rules import AnyRules
from games.core.types import Move, View

_SEEDS = 1000
_MOST_ACTIONS = 50_000
_MOST_STEPS = 20_000


class Game(pyspiel.Game):  # type: ignore[misc]
    def __init__(self, rules: AnyRules, players: int) -> None:
        kinds = pyspiel.GameType
        kind = kinds(
            short_name=f"threadtop_{rules.id}",
            long_name=rules.title,
            dynamics=kinds.Dynamics.SEQUENTIAL,
            chance_mode=kinds.ChanceMode.EXPLICIT_STOCHASTIC,
            information=kinds.Information.IMPERFECT_INFORMATION,
            utility=kinds.Utility.CONSTANT_SUM,
            reward_model=kinds.RewardModel.TERMINAL,
            max_num_players=players,
            min_num_players=players,
            provides_information_state_string=True,
            provides_information_state_tensor=False,
            provides_observation_string=True,
            provides_observation_tensor=False,
        )
        info = pyspiel.GameInfo(
            num_distinct_actions=_MOST_ACTIONS,
            max_chance_outcomes=_SEEDS,
            num_players=players,
            min_utility=-1.0,
            max_utility=1.0,
            utility_sum=2.0 - players,
            max_game_length=_MOST_STEPS,
        )
        super().__init__(kind, info, {})
        self.rules = rules
        self.moves: list[Move] = []
        """By action. Moves are numbered as they are first met."""
        self._actions: dict[Move, int] = {}

    def action_of(self, move: Move) -> int:
        if move not in self._actions:
            self._actions[move] = len(self.moves)
            self.moves.append(move)
        return self._actions[move]

    def new_initial_state(self) -> "State":
        return State(self)

    def imagined_state(self, view: View, chance: Chance) -> "State":
        """A state that would give this view, with luck of its own."""
        state = State(self)
        state.at = _Position(self, self.rules.imagine(view, chance), b"%d" % chance.below(2**64), 0)
        return state

    def make_py_observer(self, iig_obs_type: object = None, params: object = None) -> "_Observer":
        return _Observer()


@dataclass(frozen=True)
class _Position:
    game: Game
    state: Any
    seed: bytes
    drawn: int

    def __deepcopy__(self, memo: object) -> "_Position":
        """OpenSpiel clones by deep copy, which nothing frozen needs."""
        return self

    @cached_property
    def to_act(self) -> int | None:
        return self.game.rules.to_act(self.state)

    @cached_property
    def actions(self) -> list[int]:
        rules = self.game.rules
        return sorted(map(self.game.action_of, rules.sensible_moves(rules.view(self.state, self.to_act))))

    def seen_by(self, seat: int) -> str:
        return msgspec.json.encode(self.game.rules.view(self.state, seat)).decode()


class State(pyspiel.State):  # type: ignore[misc]
    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self.at: _Position | None = None
        """None until the seed has been picked."""

    def current_player(self) -> int:
        if self.at is None:
            return int(pyspiel.PlayerId.CHANCE)
        return int(pyspiel.PlayerId.TERMINAL) if self.at.to_act is None else self.at.to_act

    def is_terminal(self) -> bool:
        return self.at is not None and self.at.to_act is None

    def chance_outcomes(self) -> list[tuple[int, float]]:
        return [(seed, 1 / _SEEDS) for seed in range(_SEEDS)]

    def returns(self) -> list[float]:
        """From -1 for a loss to 1 for a win, the range that OpenSpiel's usual settings assume."""
        if self.at is None or self.at.to_act is not None:
            return [0.0] * int(self.num_players())
        return [2 * share - 1 for share in win_shares(self.at.game.rules.ranks(self.at.state))]

    def _legal_actions(self, player: int) -> list[int]:
        return self.at.actions if self.at else []

    def _apply_action(self, action: int) -> None:
        if self.at is None:
            game, seed = self.get_game(), b"%d" % action
            chance = Chance(seed)
            state = game.rules.start(game.num_players(), {}, chance)
        else:
            game, seed = self.at.game, self.at.seed
            chance = Chance(seed, self.at.drawn)
            state, _ = game.rules.apply(self.at.state, game.moves[action], chance)
        self.at = _Position(game, state, seed, chance.drawn)

    def _action_to_string(self, player: int, action: int) -> str:
        return (
            f"seed {action}" if player == pyspiel.PlayerId.CHANCE else " ".join(self.get_game().moves[action])
        )

    def __str__(self) -> str:
        return msgspec.json.encode(self.at.state).decode() if self.at else ""


class _Observer:
    """A seat observes its View."""

    tensor = None
    dict: ClassVar[Mapping[str, object]] = {}

    def set_from(self, state: State, player: int) -> None:
        """There is no tensor to fill."""

    def string_from(self, state: State, player: int) -> str:
        return state.at.seen_by(player) if state.at else ""
