"""A table that cannot be read is set aside, and everything else works."""

import shutil
from pathlib import Path

import pytest

from bot.store.opening import at_todays_schema, looking_into
from bot.tables.inspection import Damage, unreadable_rows
from games import CATALOG
from tests.bot.chat.commands.settings.test_privacy import erase, traces
from tests.bot.clocks import clock_of
from tests.bot.club import answer
from tests.bot.damage import damage_page_of, rows_of, run
from tests.bot.tables.time.test_clocks import DAY, HOUR, assert_ten_hours_are_left_before_the_reminder

ROW, STATE = "its row cannot be read", "a stored state of its game cannot be read"
FAULTS = {
    "not JSON": ("UPDATE tables SET body = substr(body, 1, 300) WHERE id = ?", ROW),
    "not text": ("UPDATE tables SET body = body || CAST(x'ff' AS TEXT) WHERE id = ?", ROW),
    "no such pace": ("UPDATE tables SET body = replace(body, '\"daily\"', '\"x\"') WHERE id = ?", ROW),
    "no such game": (
        "UPDATE tables SET body = replace(body, 'starcastles', 'chess') WHERE id = ?",
        "its game, chess, is not installed",
    ),
    "garbled state": ("UPDATE log SET state = substr(state, 3, 2) WHERE table_id = ?", STATE),
    "no state": ("DELETE FROM log WHERE table_id = ?", STATE),
    "newer rules": ("UPDATE log SET rules = 99 WHERE table_id = ?", "it was saved by a newer Threadtop"),
}
ONLY_IN_A_FILE = {"not text": pytest.mark.sqlite}


async def findings(location):
    async with looking_into(location) as found, at_todays_schema(found) as sql:
        return await unreadable_rows(sql)


async def two_tables(club):
    """Returns the id and thread of the first. The second is `club.thread`."""
    await club.start_game("Zelda Q", "Bo")
    await club.take_turn()
    first = (await club.game()).table.id, club.thread
    await club.start_game("Zelda Q", "Bo")
    return first


async def assert_all_else_works(club, table_id, thread):
    bo = club.person("Bo")
    assert "Played" in answer(await club.type_move(("spire", "b1", "c3")))
    for command in ("games", "tables"):
        listed = answer(await bo.slash(club.channel, command))
        assert str(club.thread.id) in listed
        assert str(thread.id) not in listed
    assert "Welcome back" in answer(await bo.slash(club.channel, "away", until="back"))
    assert f"look at table `{table_id}`" in answer(await bo.slash(thread, "board"))
    await club.advance(3 * DAY + 60)
    assert clock_of((await club.game()).table).overdue
    await club.lobby(bo)


def uninstall(patch, game):
    patch.setattr("bot.tables.game.CATALOG", {id_: CATALOG[id_] for id_ in CATALOG if id_ != game})


@pytest.mark.parametrize(
    "fault", [pytest.param(fault, marks=ONLY_IN_A_FILE.get(fault, ())) for fault in FAULTS]
)
async def test_an_unreadable_table_is_set_aside_whole_and_named(club, logged_errors, fault):
    table_id, thread = await two_tables(club)
    statement, reason = FAULTS[fault]
    run(club.database, statement, table_id)
    rows = rows_of(club.database, table_id)
    assert await findings(club.database) == [Damage(f"Table {table_id}", reason)]
    await assert_all_else_works(club, table_id, thread)
    assert rows_of(club.database, table_id) == rows
    assert len(logged_errors.expect(f"Table {table_id} is set aside, because {reason}")) == 1


@pytest.mark.parametrize("met_by", ["a player", "its alarm"])
@pytest.mark.sqlite
async def test_a_damaged_page_hurts_only_the_table_on_it(club, logged_errors, met_by):
    table_id, thread = await two_tables(club)
    await club.stop_bot()
    damage_page_of(club.database, table_id)
    [finding] = await findings(club.database)
    assert finding == Damage(f"Table {table_id}", "it is on a damaged page of the database")
    await club.start_bot()
    if met_by == "its alarm":
        await club.advance(21 * HOUR)
        assert "is due" in club.last_post().content
    await assert_all_else_works(club, table_id, thread)

    zelda = club.person("Zelda Q")
    page = (await zelda.slash(club.channel, "privacy")).response
    await zelda.click(page, label="Erase my data…")
    assert "damaged part" in answer(await zelda.click(page, label="Erase everything"))
    assert zelda.id not in (await club.game()).table.names
    logged_errors.expect("could not be erased")
    logged_errors.expect("damaged")


async def test_a_post_held_up_by_an_unreadable_entry_is_made_once_it_is_mended(club, logged_errors):
    await club.start_game("Ann", "Bo")
    table_id = (await club.game()).table.id
    club.faults.refuse("POST /channels/*/messages", 503, times=None)
    await club.take_turn()
    run(club.database, "UPDATE log SET body = 'x' || body WHERE number = 1")
    club.faults.clear()
    await club.advance(2 * HOUR)
    logged_errors.expect(f"Table {table_id} is set aside, because an entry of its log")
    assert len(club.posts(club.thread)) == 1
    run(club.database, "UPDATE log SET body = substr(body, 2) WHERE number = 1")
    await club.advance(HOUR + 60)
    assert len(club.posts(club.thread)) == 2
    assert await findings(club.database) == []


async def test_a_game_that_is_installed_again_carries_on_with_no_time_lost(club, logged_errors, monkeypatch):
    first, _ = await club.start_game("Ann", "Bo")
    await club.advance(10 * HOUR)
    with monkeypatch.context() as patch:
        uninstall(patch, "starcastles")
        assert "set aside" in answer(await first.slash(club.thread, "board"))
        await club.advance(DAY)
        await club.restart(downtime=DAY)
    await club.restart()
    await assert_ten_hours_are_left_before_the_reminder(club)
    assert "Played" in answer(await club.type_move())
    logged_errors.expect("is not installed")


async def test_erasure_needs_no_rules_and_the_others_game_goes_on(club, logged_errors, monkeypatch):
    zelda, bo = club.people("Zelda Q", "Bo")
    await bo.click(await club.lobby(zelda), label="Join")
    await club.start_game("Zelda Q", "Bo")
    if (await club.game()).user_to_act != zelda.id:
        await club.take_turn()
    with monkeypatch.context() as patch:
        uninstall(patch, "starcastles")
        await erase(club, zelda)
        assert traces(club, zelda) == []
    await club.restart()
    assert "Computer moved" in club.last_post().content
    assert (await club.game()).user_to_act == bo.id
    assert [game.table.host for game in await club.bot.manager.games_with(bo.id)] == [bo.id, None]
    logged_errors.expect("is not installed")


async def test_erasure_deletes_an_unreadable_table_that_names_the_person(club, caplog):
    table_id, _ = await two_tables(club)
    run(club.database, "UPDATE tables SET body = body || 'x' WHERE id = ?", table_id)
    zelda = club.person("Zelda Q")
    await erase(club, zelda)
    assert traces(club, zelda) == []
    assert rows_of(club.database, table_id) == [[], []]
    assert (await club.game()).table.status == "running"
    assert f"Table {table_id} could not be read, and was deleted" in caplog.text


async def test_unreadable_settings_count_as_the_defaults_until_they_are_set_again(club):
    _, second = await club.start_game("Ann", "Bo")
    run(club.database, "INSERT INTO profiles VALUES (?, '{')", second.id)
    run(club.database, "UPDATE servers SET channels = '['")
    await club.take_turn()
    assert club.pinged(club.last_post()) == [second.name]
    await club.lobby(second)
    assert [finding.what for finding in await findings(club.database)] == [
        f"The settings of user {second.id}",
        f"The settings of server {club.guild.id}",
    ]
    assert "Lima" in answer(await second.slash(club.channel, "settings", time_zone="Lima"))
    assert len(await findings(club.database)) == 1


async def test_a_database_of_the_first_release_is_inspected_without_being_migrated(tmp_path):
    path = Path(shutil.copy(Path(__file__).parents[2] / "releases/0.1/threadtop.db", tmp_path))
    assert await findings(path) == []
    [(table_id,)] = run(path, "UPDATE tables SET body = '' WHERE rowid = 1 RETURNING id")
    assert await findings(path) == [Damage(f"Table {table_id}", ROW)]
    assert run(path, "PRAGMA user_version") == [(1,)]


@pytest.mark.sqlite
async def test_a_change_that_is_the_first_to_meet_a_damaged_page_works_when_tried_again(club, logged_errors):
    table_id, _ = await two_tables(club)
    await club.stop_bot()
    damage_page_of(club.database, table_id)
    await club.start_bot()
    bo = club.person("Bo")
    assert "nothing was changed" in answer(await bo.slash(club.channel, "play", game="starcastles"))
    await club.lobby(bo)
    logged_errors.expect(f"Table {table_id} is set aside")


async def test_stats_outlive_a_game_that_is_not_installed(club):
    first, second = await club.start_game("Ann", "Bo")
    await club.take_turn()
    await club.take_turn()
    await club.resign(first)
    run(
        club.database,
        "INSERT INTO ratings VALUES (?, 'chess', ?, 'Bo', 25, 8, 2, 2, 0)",
        club.guild.id,
        second.id,
    )
    assert "won 1 of 1" in answer(await second.slash(club.channel, "stats"))
