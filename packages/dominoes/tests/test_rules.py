"""A small position for each rule."""

from collections import Counter
from itertools import islice

import pytest
from msgspec.structs import replace
from threadtop_dominoes.deals import possible_deals
from threadtop_dominoes.judge import DominoesJudge
from threadtop_dominoes.play import deal
from threadtop_dominoes.rules import RULES
from threadtop_dominoes.shapes import folded
from threadtop_dominoes.state import Opened, Passed, Scored, Shown, State, Table
from threadtop_dominoes.tiles import TILES, named, upright

from games import Chance, IllegalMove, speaking
from games.testing import ScriptedChance


def position(line, *hands, **fields):
    table = Table((0,) * (3 if len(hands) == 3 else 2), ((),) * len(hands), line=named(line), deals=1)
    return State(replace(table, **fields), tuple(map(named, hands)))


def play(state, move):
    return RULES.play(state, move.split(), Chance(b""))


def dealt(*deals):
    """A hand for two, from a `Chance` that deals those fourteen tiles each time."""
    outcomes = []
    for tiles in deals:
        pool = list(TILES)
        for tile in named(tiles):
            outcomes.append(pool.index(tile))
            pool.remove(tile)
    return deal(Table((0, 0), ((), ())), ScriptedChance(*outcomes))


def test_the_highest_double_opens_and_is_played_for_its_holder():
    state, events = dealt("0-0 0-1 0-2 0-3 0-4 0-5 5-6  1-1 1-2 1-3 1-4 1-5 1-6 2-3")
    assert (events, state.table.line, RULES.to_act(state)) == ([Opened(1, (1, 1))], ((1, 1),), 0)


def test_with_no_double_the_heaviest_tile_opens_and_then_the_higher_half():
    _state, events = dealt("0-1 0-2 0-3 0-4 0-5 0-6 4-5  1-2 1-3 1-4 1-5 1-6 2-3 3-6")
    assert events == [Opened(1, (3, 6))]


def test_a_deal_in_which_nobody_can_follow_the_opening_is_made_again():
    rest = "0-1 0-2 0-3 0-4 0-5 1-2 1-3 1-4 1-5 2-3 2-4 2-5 3-4"
    state, events = dealt(f"6-6 {rest}", f"5-5 {rest}")
    assert (events, state.table.deals) == ([Opened(0, (5, 5))], 1)


def test_the_story_begins_with_the_opening_and_its_passes():
    state, events = dealt("0-1 0-2 0-3 0-4 0-5 0-6 6-6  1-2 1-3 1-4 1-5 2-3 2-4 2-5")
    assert RULES.set_up_events(state) == events == [Opened(0, (6, 6)), Passed(1, (6,))]


def test_partners_tiles_are_counted_together():
    view = RULES.view(position("6-6", "0-6 1-1", "1-6 2-2", "2-6 3-3", "3-6"), None)
    assert [RULES.standing(view, seat) for seat in range(4)] == ["4 tiles", "3 tiles"] * 2


def test_a_tile_is_turned_to_match_its_end():
    state = position("3-6 6-5", "1-1 3-5", "0-3 0-5")
    assert RULES.moves(state) == [("3-5", "left"), ("3-5", "right")]
    assert play(state, "3-5 left")[0].table.line == named("5-3 3-6 6-5")
    assert play(state, "3-5 right")[0].table.line == named("3-6 6-5 5-3")


def test_where_both_ends_show_one_number_only_the_left_is_offered():
    assert RULES.moves(position("6-6", "1-1 2-6", "0-6")) == [("2-6", "left")]


def test_whoever_cannot_play_passes_at_once_but_a_single_tile_waits_for_its_holder():
    state, events = play(position("6-6", "1-1 2-6", "0-0 3-4", "0-2 5-5"), "2-6 left")
    assert events[1:] == [Passed(1, (2, 6))]
    assert (RULES.to_act(state), RULES.view(state, None).table.lacks) == (2, ((), (2, 6), ()))


def test_going_out_scores_the_rivals_pips_and_not_the_partners():
    state, events = play(position("6-6", "2-6", "0-1", "5-5 4-5", "1-2"), "2-6 left")
    assert events[1:] == [Shown(state.hands, 0), Scored((0, 2), 4)]
    assert (RULES.ranks(state), RULES.view(state, None).hands) == ((1, 3, 1, 3), state.hands)


def test_going_out_wins_a_single_hand_even_for_no_points():
    assert RULES.ranks(play(position("6-6", "2-6", "0-0"), "2-6 left")[0]) == (1, 2)


def test_a_blocked_hand_goes_to_the_fewest_pips():
    state, events = play(position("6-6", "2-6 4-4", "0-1 1-3", "5-5"), "2-6 left")
    assert (events[-1], RULES.ranks(state), state.table.ending) == (Scored((1,), 18), (2, 1, 3), "blocked")


def test_a_tie_for_fewest_scores_nothing():
    state, events = play(position("6-6", "2-6 4-4", "3-5"), "2-6 left")
    assert (events[-1], RULES.ranks(state)) == (Scored((), 0), (1, 1))


@pytest.mark.parametrize(("had", "is_over"), [(39, False), (40, True)])
def test_hands_are_dealt_until_a_side_reaches_the_target(had, is_over):
    before = position("6-6", "2-6", "5-5", target=50, scores=(had, 45), lacks=((), (0, 1, 2, 3, 4)))
    table = play(before, "2-6 left")[0].table
    assert (table.scores, bool(table.ending), table.deals) == ((had + 10, 45), is_over, 2 - is_over)
    assert is_over or len(table.lacks[1]) <= 2


def test_a_leavers_tiles_count_for_nobody():
    state, _events = RULES.leave(position("6-6", "5-6", "2-6", "0-1"), 0, Chance(b""))
    assert play(state, "2-6 left")[1][-1] == Scored((1,), 1)


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        ("0-6 left", "do not hold 0-6"),
        ("1-1 left", "does not match that end"),
        ("1-1", "neither end"),
        ("2-6 right", "go on the left"),
        ("6-7 left", "0 to 6"),
    ],
)
def test_a_refusal_says_why(move, reason):
    with pytest.raises(IllegalMove, match=reason):
        play(position("6-6", "1-1 2-6", "0-6"), move)


@pytest.mark.parametrize(
    ("text", "ends"),
    [
        ("5-3 left", "left"),
        ("[5|3] on the R", "right"),
        ("right 3-5", "right"),
        ("53", "left right"),
        ("5-3 up", ""),
        ("6-1 left", ""),
    ],
)
def test_a_tile_can_be_typed_either_way_round(text, ends):
    view = RULES.view(position("3-6 6-5", "1-1 3-5", "0-3"), 0)
    assert RULES.read_notation(view, text) == [("3-5", end) for end in ends.split()]


def test_a_polish_end_can_be_inflected():
    view = RULES.view(position("3-6 6-5", "1-1 3-5", "0-3"), 0)
    with speaking("pl"):
        assert RULES.read_notation(view, "3-5 z prawej") == [("3-5", "right")]


def test_the_folded_line_is_unbroken_and_touches_itself_nowhere():
    cells = folded(25, 7)
    for at, (x, y) in enumerate(cells):
        beside = [other for other, (u, v) in enumerate(cells) if abs(x - u) + abs(y - v) <= 1]
        assert beside == list(range(max(at - 1, 0), min(at + 2, len(cells))))


def test_imagined_deals_fit_the_passes_and_the_opening_and_are_equally_likely():
    state = position("4-4", "0-4 5-6", "0-0", opening=(4, 4), lacks=((), (2, 3, 4)))
    held = Counter(hands[1] for hands in islice(possible_deals(RULES.view(state, 0), Chance(b"")), 1400))
    assert sorted(held) == [(tile,) for tile in named("0-0 0-1 0-5 0-6 1-1 1-5 1-6")]
    assert all(150 < times < 250 for times in held.values())


@pytest.mark.parametrize(("lacks", "end"), [((3,), "right"), ((5,), "left")])
def test_hard_leaves_open_the_number_on_which_its_rival_passed(lacks, end):
    view = RULES.view(position("3-6 6-6 6-5", "0-3 1-5 3-5", "2-2", lacks=((), lacks)), 0)
    move = DominoesJudge(RULES).choose(view, "hard", Chance(b""), lambda: False)
    assert move == ("3-5", end)


def test_the_lessons_positions_hold_no_tile_twice_and_its_answers_do_their_tasks():
    tasks = [
        lambda after: after.table.last_end == "right",
        lambda after: after.table.line[0][0] == after.table.line[-1][1] == 5,
        lambda after: RULES.to_act(after) == 0,
        lambda after: not {after.table.line[0][0], after.table.line[-1][1]} & {1, 6},
        lambda after: after.table.scores == (23, 0),
        lambda after: after.table.line[0][0] == after.table.line[-1][1] == 3,
    ]
    for step, is_done in zip(RULES.lesson, tasks, strict=True):
        tiles = [*map(upright, step.state.table.line), *sum(step.state.hands, ())]
        assert len(set(tiles)) == len(tiles) == 7 * len(step.state.hands), step.title
        for move in RULES.moves(step.state):
            assert step.accepts(move) == is_done(play(step.state, " ".join(move))[0]), (step.title, move)
