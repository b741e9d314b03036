"""Moves, turns and endings."""

import re
from itertools import pairwise

import msgspec
import pytest

from games.core.chance import Chance
from games.core.errors import BadSetup, IllegalMove
from games.core.sides import teams_of
from games.core.typed import read_move
from games.testing.samples import NAMES, positions, random_game
from games.testing.suite import Suite


class Playing(Suite):
    def test_a_random_game_ends_with_ranks(self, players: int) -> None:
        rules, end = self.rules, random_game(self.game, players).states[-1]
        ranks, view = tuple(rules.ranks(end)), rules.view(end, None)
        assert len(ranks) == players, "`ranks` must give a place for each seat"
        best = 1 if 1 in ranks else 2
        assert all(place == best + sum(other < place for other in ranks) for place in ranks), (
            f"{ranks} are no places: count as in (1, 1, 3), or from 2 when everyone has lost"
        )
        assert best == 1 or players == 1 or not rules.rated, "everyone can lose, so set `rated = False`"
        assert (view.ranks, view.to_act) == (ranks, None), "the last view needs the ranks, and nobody to act"
        assert view.ending, "the last view needs one word for its `ending`"
        assert all(rules.standing(view, seat) for seat in range(players)), "`standing` gave no words"
        assert not rules.moves(end), "`moves` must be empty once the game is over"
        with pytest.raises(IllegalMove, match="over"):
            rules.play(end, ("pass",), Chance(b""))

    def test_an_unfinished_game_has_places_so_far(self, players: int) -> None:
        for state in positions(self.game, players, 10):
            assert len(self.rules.ranks(state)) == players, "`ranks` must also work before the end"

    def test_a_view_says_whose_it_is_and_who_is_to_act(self, players: int) -> None:
        for state in positions(self.game, players, 10):
            for seat in (None, *range(players)):
                view = self.rules.view(state, seat)
                assert (view.seat, view.to_act) == (seat, self.rules.to_act(state)), "mend `view`"
                assert (view.ranks, view.ending) == ((), ""), "leave `ranks` and `ending` empty until the end"

    def test_the_count_of_turns_never_falls(self, players: int) -> None:
        turns = [self.rules.turn(state) for state in random_game(self.game, players).states]
        assert turns == sorted(turns), "`turn` must never fall"
        assert turns[-1] > turns[0], "`turn` must rise as turns end"

    def test_moves_are_short_paths_and_none_begins_another(self, players: int) -> None:
        for state in positions(self.game, players, 40):
            moves = self.rules.moves(state)
            assert list(moves) == list(self.rules.moves(state)), "`moves` must keep one order"
            for move in moves:
                assert isinstance(move, tuple), f"{move!r} must be a tuple of words"
                assert 0 < len(" ".join(move)) <= 60, f"{move} must have 1 to 60 characters, to fit a button"
                assert all(re.fullmatch(r"[a-z0-9+-]+", word) for word in move), (
                    f"the words of {move} must be made of a-z, 0-9, + and -"
                )
            for move, later in pairwise(sorted(moves)):
                assert later[: len(move)] != move, f"{move} begins {later}: give it a last word of its own"

    def test_every_listed_move_plays_and_leaves_the_old_state_alone(self, players: int) -> None:
        for state in positions(self.game, players, 10):
            before = msgspec.json.encode(state)
            for move in self.rules.moves(state):
                assert self.rules.play(state, move, Chance(b"any"))[0] != state, f"{move} changed nothing"
            assert msgspec.json.encode(state) == before, "`apply` must make a new state, not change the old"

    def test_unlisted_moves_are_refused_without_a_draw(self, players: int) -> None:
        rules, states = self.rules, positions(self.game, players, 8)
        elsewhere = {move for state in states for move in Chance(b"").shuffled(rules.moves(state))[:8]}
        broken = {
            odd for move in elsewhere for odd in (move[:-1], move[1:], (*move, "x"), (*move[:-1], "z99"))
        }
        for state in states:
            for move in (elsewhere | broken | {(), ("",), ("²", "é", "-1")}) - set(rules.moves(state)):
                chance = Chance(b"")
                try:
                    rules.play(state, move, chance)
                except IllegalMove:
                    assert not chance.draws, f"refusing {move} drew from chance"
                except Exception as error:
                    raise AssertionError(f"`is_legal` and `why_not` must cope with {move}") from error
                else:
                    pytest.fail(f"`is_legal` accepts {move}, which `moves` does not list")

    def test_a_move_typed_in_full_reads_as_itself(self, players: int) -> None:
        for state in positions(self.game, players, 8):
            for move in Chance(b"").shuffled(self.rules.moves(state))[:4]:
                assert read_move(self.rules, state, " ".join(move).upper()) == move

    def test_seats_can_leave_at_any_point_and_come_last(self, players: int) -> None:
        rules = self.rules
        if teams_of(rules, players, random_game(self.game, players).record.opening.options):
            return  # Partners leave only together, which `Partners` checks.
        for number, state in enumerate(positions(self.game, players, 20)):
            chance = Chance(b"leaving %d" % number)
            stayed, gone = chance.shuffled(range(players)), []
            while rules.to_act(state) is not None:
                assert stayed, "`leave` must end the game when nobody is left"
                gone.append(stayed.pop())
                state, events = rules.leave(state, gone[-1], chance)
                assert all(rules.describe(event, NAMES) for event in events), "`describe` gave no words"
                for _ in range(3):
                    if (seat := rules.to_act(state)) is not None:
                        assert seat not in gone, "a seat that has left must never be to act"
                        state, _events = rules.play(state, chance.pick(rules.moves(state)), chance)
            ranks = rules.ranks(state)
            assert all(ranks[seat] > 1 for seat in gone), "a seat that has left must not win"
            if rules.rated and players > 1:
                assert stayed, "`leave` must end the game when one seat is left"
                assert max(ranks[seat] for seat in stayed) < min(ranks[seat] for seat in gone), (
                    "`ranks` must put seats that left below those that stayed"
                )

    def test_a_bad_set_up_is_refused_with_what_is_allowed(self) -> None:
        rules, fewest = self.rules, self.rules.players[0]
        with pytest.raises(BadSetup, match=f"{rules.players[-1]} player"):
            rules.start(rules.players.stop, {}, Chance(b""))
        with pytest.raises(BadSetup, match=rules.options[0].name if rules.options else "no options"):
            rules.start(fewest, {"nonsense": "on"}, Chance(b""))
        for option in rules.options:
            with pytest.raises(BadSetup, match=re.escape(option.default)):
                rules.start(fewest, {option.name: "nonsense"}, Chance(b""))

    def test_it_starts_with_its_default_and_its_recommended_options(self, players: int) -> None:
        for options in ({}, self.rules.recommended(players), self.rules.recommended(players, practice=True)):
            state = self.rules.start(players, options, Chance(b""))
            assert self.rules.to_act(state) in range(players), "a new game needs a seat to act"
            assert self.rules.typical_turns(players, options) > 0
