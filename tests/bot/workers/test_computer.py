"""The computer at the table: hints, its time, and its failures."""

import asyncio
import threading

import pytest

from bot.tables.time_limit import OutOfTime
from bot.words.names import seat_names
from bot.workers import search_pool
from games import CATALOG
from games.computer.levels import LEVELS
from tests.bot.club import answer, controls, labels


async def test_alone_a_hint_leads_to_a_preview_and_plays_nothing(club):
    ann = club.person("Ann")
    await club.lobby(ann, practice=True)
    panel = await club.panel(ann)
    await ann.click(panel, label="Hint")
    assert "Hint" in panel.content
    assert "Move your spire" in panel.content
    assert (await club.game()).table.last == 0
    await ann.click(panel, label="Confirm")
    assert "Computer moved" in club.last_post().content


async def test_among_people_hints_are_off_unless_chosen_and_then_the_game_is_unrated(club):
    first, _ = await club.start_game("Ann", "Bo")
    table = (await club.game()).table
    assert "Hint" not in labels(await club.panel(first))
    assert "Hints are off" in answer(
        await club.press(first, club.last_post(), f"1:hint:{table.id}:{table.version}::")
    )
    first, _ = await club.start_game("Ann", "Bo", hints="on")
    assert "Hint" in labels(await club.panel(first))
    await club.resign(first)
    assert "Nobody" in answer(await first.slash(club.channel, "leaderboard", game="starcastles"))


async def test_a_hint_names_the_star_but_never_its_region_or_dot(club, script, monkeypatch):
    _, next_move = script("allstars", {})
    await club.start_game("Ann", "Bo", game="allstars", hints="on")
    while (move := next_move())[0] != "create":
        await club.type_move(move)
    monkeypatch.setitem(LEVELS, "normal", lambda *_: move)
    person, game = await club.mover(), await club.game()
    panel = await club.panel(person)
    await person.click(panel, label="Hint")
    regions = game.rules.prompt(game.view_for(person.id), move[:-2], seat_names(game)).choices
    hint = panel.content.splitlines()[0]
    assert "yours to work out" in hint
    assert len(regions) > 1
    assert not [region for region in regions if region.label in hint]
    assert not [item for item in controls(panel) if item["custom_id"].endswith(" ".join(move[-2:]))]


@pytest.mark.parametrize("level", LEVELS)
async def test_every_level_can_be_practised_against(club, level):
    await club.lobby(club.person("Ann"), level=level)
    await club.take_turn()
    assert (await club.game()).table.seats[1].level == level
    assert "Computer moved" in club.last_post().content


async def test_the_moves_of_a_turn_share_its_time(club, monkeypatch):
    granted = []

    def search(game, level, view, seconds):
        granted.append(round(seconds, 2))
        return min(CATALOG[game].sensible_moves(view)), 0.5

    monkeypatch.setattr(search_pool, "search", search)
    await club.lobby(club.person("Ann"), "tristar", level="hard")
    await club.take_turn()
    await club.take_turn()
    assert granted[:2] == [2.0, 1.5]
    assert granted.count(2.0) == 2


def test_a_level_is_told_when_its_time_is_up(monkeypatch):
    def until_time_is_up(rules, view, chance, out_of_time):
        while not out_of_time():
            pass
        return ("stopped",)

    monkeypatch.setitem(LEVELS, "hard", until_time_is_up)
    assert search_pool.search("starcastles", "hard", None, 0.01)[0] == ("stopped",)


def test_each_search_has_fresh_randomness_of_its_own(monkeypatch):
    monkeypatch.setitem(LEVELS, "normal", lambda rules, view, chance, out_of_time: (chance.below(2**128),))
    first, second = (search_pool.search("starcastles", "normal", None, 1)[0] for _ in range(2))
    assert first != second


def test_a_search_that_ignores_its_time_is_interrupted(monkeypatch):
    monkeypatch.setattr("bot.workers.search_jobs._OVERRUN", 0.05)
    monkeypatch.setitem(LEVELS, "hard", lambda *_: threading.Event().wait())
    with pytest.raises(OutOfTime):
        search_pool.search("starcastles", "hard", None, 0.01)


@pytest.mark.parametrize("failure", [lambda *_: 1 / 0, lambda *_: ("nonsense",)])
async def test_a_level_that_fails_does_not_stall_the_table(club, monkeypatch, logged_errors, failure):
    monkeypatch.setitem(LEVELS, "hard", failure)
    await club.lobby(club.person("Ann"), level="hard")
    await club.take_turn()
    assert "Computer " in club.last_post().content
    assert club.pings() == ["Ann", "Ann"]
    logged_errors.expect("failed, so")


async def test_a_level_that_hangs_is_replaced_by_easy(club, monkeypatch):
    released = threading.Event()
    monkeypatch.setattr(search_pool, "_TIMEOUT", 0.01)
    monkeypatch.setitem(LEVELS, "hard", lambda *_: released.wait(30))
    await club.start_game("Ann", "Bo")
    game = await club.game()
    move, _ = await club.bot.search_pool.choose(game, "hard", game.rules.view(game.state, 0), 2)
    released.set()
    assert move in game.rules.moves(game.state)


async def test_the_pool_searches_in_another_process_and_outlives_a_worker_s_death(club):
    await club.start_game("Ann", "Bo")
    game, pool = await club.game(), search_pool.SearchPool()
    view = game.rules.view(game.state, 0)
    try:
        await pool.choose(game, "random", view, 1)
        [killed] = [worker._process for worker in pool._workers if worker._process]
        killed.kill()
        for _ in range(2):
            assert (await pool.choose(game, "normal", view, 1))[0] in game.rules.moves(game.state)
        [new] = [worker._process for worker in pool._workers if worker._process]
        assert new is not killed
    finally:
        await pool.close()


async def test_a_turn_cut_short_by_a_restart_is_played_once(club, monkeypatch):
    await club.lobby(club.person("Ann"), practice=True)
    with monkeypatch.context() as patch:
        patch.setattr("bot.chat.client._GRACE", 0.01)
        await club.restart()
        patch.setattr(
            club.bot.search_pool,
            "choose",
            lambda *_: club.env.external_wait(asyncio.Event().wait(), reason="a long search"),
        )
        await club.type_move(("spire", "b1", "c3"))
        await club.stop_bot()
    await club.start_bot()
    assert (await club.game()).table.last == 2
    assert club.last_post().content.count("Computer moved") == 1
    assert len(club.posts(club.thread)) == 2
