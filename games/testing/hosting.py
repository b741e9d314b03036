"""What storage, records and the computer rely on."""

import re
from datetime import date
from itertools import count, product

import msgspec
import pytest

from games.computer.judge import judge_of
from games.computer.selfplay import play_out
from games.core.chance import Chance
from games.core.export import LONGEST_EXPORT, FinishedGame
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

    def test_its_own_search_repeats_and_is_legal(self) -> None:
        rules, judge = self.rules, judge_of(self.rules)

        def choose(view: View, level: str, patience: int) -> Move | None:
            asked = count()
            return judge.choose(view, level, Chance(b"own"), lambda: next(asked) >= patience)

        for state in positions(self.game, rules.players[-1], 4):
            view = rules.view(state, rules.to_act(state))
            for level, patience in product(("easy", "normal", "hard"), (0, 3)):
                move = choose(view, level, patience)
                assert move is None or move in rules.moves(state), f"`choose` gave the illegal {move}"
                assert move == choose(view, level, patience), (
                    "`choose` must depend on no clock and no `random`"
                )

    def test_its_own_file_for_export_is_fit_to_send(self) -> None:
        players = self.rules.players[-1]
        rules, played = self.rules, random_game(self.game, players)
        moves, last = tuple(step.move for step in played.record.steps if step.move), played.states[-1]
        names = ('A "B" \\', "田中", "[]", "{}", "<&>", "=1")[:players]
        endings = [
            (last, moves, tuple(rules.ranks(last))),
            (played.states[0], (), ()),
            (played.states[0], (), (1,) * players),
        ]
        for state, made, ranks in endings:
            if file := rules.export(
                FinishedGame(state=state, moves=made, names=names, ranks=ranks, day=date.max)
            ):
                assert re.fullmatch(r"(?!txt$)[a-z0-9]{1,8}", file.extension), (
                    "the extension of `export` must be 1 to 8 of a-z and 0-9, and not txt"
                )
                assert 0 < len(file.text) <= LONGEST_EXPORT, (
                    f"`export` must give 1 to {LONGEST_EXPORT:,} characters"
                )

    def test_easy_finishes_a_game(self) -> None:
        end = play_out(self.rules, ["easy"] * self.rules.players[0], {}, b"easy").states[-1]
        assert self.rules.to_act(end) is None, (
            "the computer goes round in circles: `estimate` must reward progress"
        )
