"""`also_to_act`, on which moves made at the same time rest."""

from collections.abc import Iterator
from typing import Any

from games.core.chance import Chance
from games.core.rounds import awaited_seats, position_of
from games.testing.samples import random_game
from games.testing.suite import Suite

_ROUNDS, _OTHER_MOVES = 20, 12


class Rounds(Suite):
    def test_a_view_says_who_else_is_to_act(self, players: int) -> None:
        rules = self.rules
        for state in (*self._rounds(players), random_game(self.game, players).states[-1]):
            for seat in (None, *range(players)):
                assert rules.view(state, seat).also_to_act == tuple(rules.also_to_act(state)), (
                    "`view` must give `also_to_act` as the rules do"
                )

    def test_each_seat_of_a_round_makes_one_move_and_only_the_last_draws(self, players: int) -> None:
        rules = self.rules
        for state in self._rounds(players):
            seats = awaited_seats(rules, state)
            assert len(set(seats) & set(range(players))) == len(seats), (
                "`also_to_act` must name other seats than `to_act`, each once"
            )
            for move in rules.moves(state)[:_OTHER_MOVES]:
                chance = Chance(b"round")
                after, _events = rules.apply(state, move, chance)
                assert not chance.draws, "only the last move of a round may draw on luck"
                assert set(awaited_seats(rules, after)) == set(seats[1:]), (
                    "each seat of a round makes exactly one move, after which only the rest are to act"
                )

    def test_no_seat_of_a_round_depends_on_anothers_choice(self, players: int) -> None:
        rules = self.rules
        for state in self._rounds(players):
            afters = [rules.apply(state, move, Chance(b""))[0] for move in rules.moves(state)[:_OTHER_MOVES]]
            for seat in rules.also_to_act(state):
                own = position_of(rules, state, seat)
                assert own is not None, "`skip_to` must give a position to each seat in `also_to_act`"
                # A move is tried there before it is sealed.
                rules.play(own, rules.moves(own)[0], Chance(b"trial"))
                for after in afters:
                    assert rules.view(after, seat) == rules.view(afters[0], seat), (
                        f"`view` shows seat {seat} what an earlier seat of the round has chosen"
                    )
                    later = position_of(rules, after, seat)
                    assert later is not None, "each seat of a round must still have a position"
                    assert set(rules.moves(later)) == set(rules.moves(own)), (
                        f"the moves of seat {seat} must be those that `skip_to` gives, whatever others choose"
                    )

    def _rounds(self, players: int) -> Iterator[Any]:
        """States in which several seats are to act."""
        states = [state for state in random_game(self.game, players).states if self.rules.also_to_act(state)]
        yield from Chance(b"rounds").shuffled(states)[:_ROUNDS]
