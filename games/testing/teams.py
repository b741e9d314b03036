"""Sides, and the places that partners share."""

from collections.abc import Sequence
from itertools import product
from typing import Any

from games.core.chance import Chance
from games.core.options import settle
from games.core.rules import AnyRules
from games.core.sides import teams_of
from games.core.types import Teams
from games.testing.samples import random_game
from games.testing.suite import Suite

_TRIES = 20


class Partners(Suite):
    def test_each_seat_is_in_one_team(self, players: int) -> None:
        for options in _settings(self.rules):
            teams = self.rules.teams(players, options)
            seats = sorted(seat for team in teams for seat in team)
            assert not teams or (all(teams) and seats == list(range(players))), (
                f"`teams` gives {teams} for {players} players: put each seat in exactly one team"
            )

    def test_partners_share_a_place(self, players: int) -> None:
        teams, states = self._game_of_teams(players)
        for team, state in product(teams, states):
            ranks = self.rules.ranks(state)
            assert len({ranks[seat] for seat in team}) == 1, f"`ranks` gives {ranks}, which parts {team}"

    def test_a_team_can_leave_at_any_point_and_comes_last(self, players: int) -> None:
        rules, (teams, states) = self.rules, self._game_of_teams(players)
        for team, state in product(teams, states[:-1]):
            chance = Chance(b"leaving")
            for seat in team:
                if rules.to_act(state) is not None:
                    state, _events = rules.leave(state, seat, chance)
            assert len(teams) > 2 or rules.to_act(state) is None, "`leave` must end a game with no rival left"
            while (mover := rules.to_act(state)) is not None:
                assert mover not in team, "a seat that has left must never be to act"
                state, _events = rules.play(state, chance.pick(rules.moves(state)), chance)
            ranks = rules.ranks(state)
            stayed = max((ranks[seat] for seat in range(players) if seat not in team), default=1)
            assert all(stayed < ranks[seat] == ranks[team[0]] for seat in team), (
                "`ranks` must put a team that has left together, below those that stayed"
            )

    def _game_of_teams(self, players: int) -> tuple[Teams, Sequence[Any]]:
        """The teams of a random game whose options give some, and some of its states with the last."""
        rules = self.rules
        if any(teams_of(rules, players, options) for options in _settings(rules)):
            for seed in range(_TRIES):
                played = random_game(self.game, players, seed)
                if teams := teams_of(rules, players, played.record.opening.options):
                    return teams, [*played.states[: -1 : 1 + len(played.states) // 10], played.states[-1]]
        return (), []


def _settings(rules: AnyRules) -> list[dict[str, str]]:
    """The default options, and each change of one."""
    defaults = settle(rules.options, {})
    return [
        defaults,
        *(defaults | {each.name: value.name} for each in rules.options for value in each.values),
    ]
