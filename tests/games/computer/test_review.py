from itertools import count, pairwise
from statistics import fmean

import pytest

from games import CATALOG, Chance
from games.computer.review import COSTLIEST, Decision, review
from games.computer.selfplay import play_out
from games.core.ranking import win_shares


def ticking(ticks):
    """A time that passes only when it is asked for, so that the work is the same on any machine."""
    asked = count()
    return lambda: next(asked) / ticks


def decisions_of(rules, played):
    return [
        Decision(number, step.seat, rules.view(played.states[number], step.seat), step.move)
        for number, step in enumerate(played.record.steps)
    ]


def test_passing_up_a_win_is_costly_and_taking_it_is_not():
    rules = CATALOG["starcastles"]
    played = play_out(rules, ["easy", "easy"], {"castles": "1"}, b"seed")
    win, before = decisions_of(rules, played)[-1], played.states[-2]

    def left_after(move):
        after, _ = rules.apply(before, move, Chance(b""))
        return 1 if rules.to_act(after) is None else rules.estimate(after)[win.player]

    blunder = Decision(-1, win.player, win.view, min(rules.moves(before), key=left_after))
    [costly] = review(rules, [], [win, blunder], ticking(4000)).costly
    assert costly.number == -1
    assert left_after(costly.better) == 1
    assert costly.cost > 0.1


@pytest.mark.parametrize("game", CATALOG)
def test_any_game_gets_chances_and_a_few_legal_improvements_for_each_player(game):
    rules = CATALOG[game]
    played = play_out(rules, ["easy", "random"], {}, b"seed")
    decisions = decisions_of(rules, played)[:24]
    opinion = review(rules, played.states[-3:], decisions, ticking(2500))
    assert opinion.chances[-1] == win_shares(rules.ranks(played.states[-1]))
    assert all(sum(each) <= 1.002 for each in opinion.chances)
    assert opinion.costly
    assert list(opinion.costly) == sorted(opinion.costly, key=lambda each: -each.cost)
    players = [decisions[each.number].player for each in opinion.costly]
    assert max(map(players.count, players)) <= COSTLIEST
    for each in opinion.costly:
        assert each.better in set(rules.moves(played.states[each.number])) - {decisions[each.number].move}


def test_with_no_time_there_is_still_a_chart():
    rules = CATALOG["tristar"]
    played = play_out(rules, ["random", "random"], {}, b"seed")
    opinion = review(rules, played.states, decisions_of(rules, played), lambda: 1.0)
    assert (len(opinion.chances), opinion.costly) == (len(played.states), ())


def charted(rules, played):
    return review(rules, played.states, [], lambda: 1.0).chances


@pytest.mark.parametrize("game", CATALOG)
def test_the_charted_chances_add_up_all_through_a_game(game):
    rules = CATALOG[game]
    *chances, _ = charted(rules, play_out(rules, ["easy", "random"], {}, b"0"))
    assert [sum(each) for each in chances] == pytest.approx([1] * len(chances), abs=0.002)


def test_a_certain_winner_stays_certain_as_a_stalemate_nears():
    rules = CATALOG["starcastles"]
    played = play_out(rules, ["easy", "random"], {}, b"0")
    assert played.states[-1].ending == "stalemate"
    assert min(first for first, _ in charted(rules, played)[-20:]) > 0.98


@pytest.mark.parametrize("players", [2, 3, 4])
def test_an_opening_starts_even_and_does_not_swing_to_whoever_has_just_moved(players):
    rules = CATALOG["starcastles"]
    played = play_out(rules, ["easy"] * players, {}, b"0")
    opening = review(rules, played.states[: 3 * players], [], lambda: 1.0).chances
    assert opening[0] == pytest.approx([1 / players] * players, abs=0.001)
    for state, (before, after) in zip(played.states, pairwise(opening), strict=False):
        assert after[state.mover] < before[state.mover] + 0.08


@pytest.mark.parametrize("game", ["allstars", "dungeon"])
def test_on_average_an_early_turn_adds_next_to_nothing_to_its_players_chances(game):
    rules, gains = CATALOG[game], []
    for seed in range(8):
        states = play_out(rules, ["easy", "easy"], {}, b"%d" % seed).states
        turns = [after for before, after in pairwise(states) if rules.turn(after) > rules.turn(before)][:17]
        chart = review(rules, turns, [], lambda: 1.0).chances
        for seat, (before, after) in zip(map(rules.to_act, turns), pairwise(chart), strict=False):
            gains.append(after[seat] - before[seat])
    assert abs(fmean(gains)) < 0.025
