"""What every game in the catalog must do."""

import re
from itertools import pairwise
from pathlib import Path

import msgspec
import pytest

from games import CATALOG, Chance, IllegalMove
from games.computer.selfplay import play_out
from games.core.errors import BadSetup
from games.core.steps import take_step
from games.core.typed import read_move
from games.core.walk import needs_confirming
from tests.games.samples import NAMES, TABLES, positions, random_game, with_other_secrets

every_game = pytest.mark.parametrize("game", CATALOG)
every_table = pytest.mark.parametrize(("game", "players"), TABLES)


def whole_moves(rules, view, path=()):
    """Every move that the prompts lead to, checking each prompt on the way."""
    prompt = rules.prompt(view, path, NAMES)
    assert prompt.path == path
    assert 0 < len(prompt.question) <= 700
    assert len({choice.label for choice in prompt.choices}) == len(prompt.choices), "two labels are alike"
    for choice in prompt.choices:
        assert choice.words
        assert 0 < len(choice.label) <= 80
        assert len(choice.outcome) <= 100
        yield from whole_moves(rules, view, path + choice.words)
    if not prompt.choices:
        yield path


@every_table
def test_a_random_game_ends_with_ranks(game, players):
    rules, end = CATALOG[game], random_game(game, players).states[-1]
    ranks, view = tuple(rules.ranks(end)), rules.view(end, None)
    assert len(ranks) == players
    assert all(place == 1 + sum(other < place for other in ranks) for place in ranks)
    assert (view.ranks, view.to_act, bool(view.ending)) == (ranks, None, True)
    assert all(rules.standing(view, seat) for seat in range(players))
    assert not rules.moves(end)
    with pytest.raises(IllegalMove, match="over"):
        rules.play(end, ("pass",), Chance(b""))


@every_table
def test_the_count_of_turns_never_falls(game, players):
    turns = [CATALOG[game].turn(state) for state in random_game(game, players).states]
    assert turns == sorted(turns)
    assert turns[-1] > turns[0]


@every_table
def test_moves_are_short_paths_and_none_begins_another(game, players):
    for state in positions(game, players, 40):
        moves = CATALOG[game].moves(state)
        assert moves
        assert list(moves) == list(CATALOG[game].moves(state))
        assert all(len(" ".join(move)) <= 60 for move in moves)
        assert all(re.fullmatch(r"[a-z0-9+-]+", word) for move in moves for word in move)
        assert all(later[: len(move)] != move for move, later in pairwise(sorted(moves)))


@every_table
def test_every_listed_move_plays_and_leaves_the_old_state_alone(game, players):
    rules = CATALOG[game]
    for state in positions(game, players, 10):
        before = msgspec.json.encode(state)
        for move in rules.moves(state):
            assert rules.play(state, move, Chance(b"any"))[0] != state
        assert msgspec.json.encode(state) == before


@every_table
def test_unlisted_moves_are_refused_without_a_draw(game, players):
    rules, states = CATALOG[game], positions(game, players, 8)
    elsewhere = {move for state in states for move in Chance(b"").shuffled(rules.moves(state))[:8]}
    broken = {odd for move in elsewhere for odd in (move[:-1], move[1:], (*move, "x"), (*move[:-1], "z99"))}
    for state in states:
        for move in (elsewhere | broken | {(), ("",), ("²", "é", "-1")}) - set(rules.moves(state)):
            chance = Chance(b"")
            with pytest.raises(IllegalMove, match=r"\w"):
                rules.play(state, move, chance)
            assert not chance.draws


@every_table
def test_a_move_typed_in_full_reads_as_itself(game, players):
    rules = CATALOG[game]
    for state in positions(game, players, 8):
        for move in Chance(b"").shuffled(rules.moves(state))[:4]:
            assert read_move(rules, state, " ".join(move).upper()) == move


@every_table
def test_states_and_views_round_trip_through_json(game, players):
    rules = CATALOG[game]
    for state in [*positions(game, players, 40), random_game(game, players).states[-1]]:
        for value in (state, rules.view(state, 0), rules.view(state, None)):
            assert msgspec.json.decode(msgspec.json.encode(value), type=type(value)) == value


@every_table
def test_a_seed_and_its_moves_replay_exactly_through_storage(game, players):
    rules, played = CATALOG[game], random_game(game, players)
    chance = Chance(played.record.seed)
    state = rules.start(players, played.record.opening.options, chance)
    for step in played.record.steps:
        stored = rules.load(msgspec.json.encode(state), rules.version)
        state, again = take_step(
            rules, stored, step.seat, step.move, Chance(played.record.seed, chance.drawn)
        )
        chance.drawn += len(again.draws)
        assert again == step
    assert state == played.states[-1]


@every_table
def test_every_event_can_be_read_back_and_told(game, players):
    rules = CATALOG[game]
    for step in random_game(game, players).record.steps:
        assert all(0 < len(rules.describe(rules.load_event(event), NAMES)) <= 500 for event in step.events)


@every_table
def test_the_prompts_lead_to_exactly_the_legal_moves(game, players):
    rules = CATALOG[game]
    for state in positions(game, players, 10):
        view = rules.view(state, rules.to_act(state))
        assert sorted(whole_moves(rules, view)) == sorted(rules.moves(state))


@every_table
def test_a_move_that_draws_from_chance_is_confirmed_first(game, players):
    rules, played = CATALOG[game], random_game(game, players)
    for state, step in zip(played.states, played.record.steps, strict=False):
        if step.draws and step.move != ("end",):
            view = rules.view(state, step.seat)
            assert needs_confirming(rules, view, rules.prompt(view, step.move, NAMES))


@every_table
def test_another_seats_secrets_change_nothing_that_is_shown(game, players):
    rules = CATALOG[game]
    for state in positions(game, players, 20):
        for holder in range(players):
            other = with_other_secrets(game, state, holder)
            for seat in (None, *range(players)):
                if seat != holder:
                    assert rules.view(other, seat) == rules.view(state, seat)
            if rules.to_act(state) != holder:
                assert list(rules.moves(other)) == list(rules.moves(state))


@every_game
def test_a_game_that_has_secrets_has_them_changed_by_the_test_above(game):
    rules, states = CATALOG[game], positions(game, 3, 40)
    has_secrets = any(rules.secrets(rules.view(state, seat)) for state in states for seat in range(3))
    changed = any(with_other_secrets(game, state, seat) != state for state in states for seat in range(3))
    assert changed == has_secrets


@every_table
def test_an_imagined_state_gives_the_view_it_came_from(game, players):
    rules = CATALOG[game]
    for state in positions(game, players, 20):
        for seat in range(players):
            view = rules.view(state, seat)
            imagined = rules.imagine(view, Chance(b"dream"))
            assert rules.view(imagined, seat) == view
            if seat == rules.to_act(state):
                assert list(rules.moves(imagined)) == list(rules.moves(state))
                assert set() < set(rules.sensible_moves(view)) <= set(rules.moves(state))
        assert sum(rules.estimate(state)) == pytest.approx(1)


@every_table
def test_seats_can_leave_at_any_point_until_one_survives(game, players):
    rules = CATALOG[game]
    for number, state in enumerate(positions(game, players, 20)):
        chance = Chance(b"leaving %d" % number)
        order, gone = chance.shuffled(range(players)), []
        while rules.to_act(state) is not None:
            gone.append(order.pop())
            state, events = rules.leave(state, gone[-1], chance)
            assert all(rules.describe(event, NAMES) for event in events)
            for _ in range(3):
                if (seat := rules.to_act(state)) is not None:
                    assert seat not in gone
                    state, _ = rules.play(state, chance.pick(rules.moves(state)), chance)
        ranks = rules.ranks(state)
        assert order
        assert max(ranks[seat] for seat in order) < min(ranks[seat] for seat in gone)


@every_game
def test_easy_finishes_a_game(game):
    rules = CATALOG[game]
    assert rules.to_act(play_out(rules, ["easy", "easy"], {}, b"easy").states[-1]) is None


@every_game
def test_a_bad_set_up_is_refused_with_what_is_allowed(game):
    rules = CATALOG[game]
    option = rules.options[0]
    with pytest.raises(BadSetup, match=f"to {rules.players[-1]} players"):
        rules.start(rules.players.stop, {}, Chance(b""))
    with pytest.raises(BadSetup, match=option.name):
        rules.start(2, {"nonsense": "on"}, Chance(b""))
    with pytest.raises(BadSetup, match=option.default):
        rules.start(2, {option.name: "nonsense"}, Chance(b""))


@every_game
def test_its_words_fit_where_they_are_shown(game):
    rules = CATALOG[game]
    assert rules.id == game
    assert len(rules.summary) <= 100
    assert all(len(value.help) <= 100 for option in rules.options for value in option.values)
    assert rules.text.startswith("## ")
    assert all(len(section) < 1800 for section in re.split(r"(?m)^(?=## )", rules.text))


@every_game
def test_its_docs_page_holds_the_rules_that_players_are_shown(game):
    page = Path(__file__).parents[2] / "docs" / "games" / f"{game}.md"
    assert CATALOG[game].text in page.read_text(encoding="utf-8")
