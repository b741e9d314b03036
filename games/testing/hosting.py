"""What storage, records and the computer rely on."""

from itertools import count

import msgspec
import pytest

from games.computer.judge import judge_of
from games.computer.selfplay import play_out
from games.core.chance import Chance
from games.core.steps import take_step
from games.core.types import Move, View
from games.testing.samples import positions, random_game
from games.testing.suite import Suite


class Hosting(Suite):
    def test_states_and_views_round_trip_through_json(self, players: int) -> None:
        for state in [*positions(self.game, players, 40), random_game(self.game, players).states[-1]]:
            for value in (state, self.rules.view(state, 0), self.rules.view(state, None)):
                assert msgspec.json.decode(msgspec.json.encode(value), type=type(value)) == value, (
                    f"each field of {type(value).__name__} must be of its declared type: a list is no tuple"
                )

    def test_a_seed_and_its_moves_replay_exactly_through_storage(self, players: int) -> None:
        rules, played = self.rules, random_game(self.game, players)
        advice = "a game must depend only on its state, its moves and `chance`: not on `random` or a clock"
        chance = Chance(played.record.seed)
        state = rules.start(players, played.record.opening.options, chance)
        assert state == played.states[0], advice
        for step in played.record.steps:
            stored = rules.load(msgspec.json.encode(state), rules.version)
            state, again = take_step(
                rules, stored, step.seat, step.move, Chance(played.record.seed, chance.drawn)
            )
            chance.drawn += len(again.draws)
            assert again == step, advice
        assert state == played.states[-1], advice

    def test_an_imagined_state_gives_the_view_it_came_from(self, players: int) -> None:
        rules = self.rules
        for state in positions(self.game, players, 20):
            for seat in range(players):
                view = rules.view(state, seat)
                imagined = rules.imagine(view, Chance(b"dream"))
                assert rules.view(imagined, seat) == view, "`imagine` must keep all that the view shows"
                if seat == rules.to_act(state):
                    assert list(rules.moves(imagined)) == list(rules.moves(state)), (
                        "the view of the seat to act must hold all that its legal moves depend on"
                    )
                    assert set() < set(rules.sensible_moves(view)) <= set(rules.moves(state)), (
                        "`sensible_moves` must give one or more of the legal moves"
                    )

    def test_its_estimate_and_its_judge_give_chances(self, players: int) -> None:
        rules, judge = self.rules, judge_of(self.rules)
        for state in positions(self.game, players, 20):
            for chances in (rules.estimate(state), judge.chances(state), judge.forecast(state)):
                assert len(chances) == players, "give a chance of winning for each seat"
                assert all(0 <= chance <= 1 for chance in chances), "a chance is from 0 to 1"
                if rules.rated and players > 1:
                    assert sum(chances) == pytest.approx(1), "chances must add up to 1: see `games.chances`"
            for rival in (False, True):
                assert set() < set(judge.likely_moves(state, rival)) <= set(rules.moves(state)), (
                    "the judge's `likely_moves` must give one or more of the legal moves"
                )

    @pytest.mark.parametrize("level", ["easy", "normal", "hard"])
    def test_its_own_search_repeats_and_gives_a_legal_move_however_short_its_time(self, level: str) -> None:
        rules, judge = self.rules, judge_of(self.rules)

        def choose(view: View, patience: int) -> Move | None:
            asked = count()
            return judge.choose(view, level, Chance(b"own"), lambda: next(asked) >= patience)

        for state in positions(self.game, rules.players[-1], 4):
            view = rules.view(state, rules.to_act(state))
            for patience in (0, 3):
                move = choose(view, patience)
                assert move is None or move in rules.moves(state), f"`choose` gave the illegal {move}"
                assert move == choose(view, patience), "`choose` must depend on no clock and no `random`"

    def test_easy_finishes_a_game(self) -> None:
        end = play_out(self.rules, ["easy"] * self.rules.players[0], {}, b"easy").states[-1]
        assert self.rules.to_act(end) is None, (
            "the computer goes round in circles: `estimate` must reward progress"
        )
