"""Nothing that is damaged, faulty or in use stops an erasure."""

import shutil
import sqlite3
from contextlib import closing

import pytest

from bot.store.backups import erasure_list
from games import CATALOG
from tests.bot.chat.commands.learning.test_quiz import set_quiz, take
from tests.bot.chat.commands.settings.test_privacy import erase, traces
from tests.bot.chat.tournament_club import Event
from tests.bot.club import answer, words
from tests.bot.damage import run

WITH_HER_NAME = {"tables", "tournaments", "ratings", "papers", "seeks"}
LEADING_TO = {"tables": "members", "log": "members", "tournaments": "entrants"}


async def leave_traces_everywhere(club):
    zelda, bo, fay = club.person("Zelda Q"), club.person("Bo"), club.person("Fay", admin=True)
    await zelda.slash(club.channel, "settings", time_zone="Lima")
    await club.start_game("Zelda Q", "Bo")
    await club.take_turn()
    await club.take_turn()
    await club.resign(zelda)
    await (await Event(club).open("league", ["Zelda Q", "Bo"])).start()
    await take(zelda, await set_quiz(club, fay))
    await club.lobby(bo, invite=zelda)
    await club.lobby(zelda, invite=bo)
    await zelda.slash(club.channel, "seek", game="tristar")
    await club.start_game("Zelda Q", "Bo")
    return zelda


async def overwrite_page(club, number):
    """Under the running bot, which is made to forget the pages that it has read."""
    database = club.bot.manager.database
    await database.scrub()
    [(size,)] = run(club.database, "PRAGMA page_size")
    with club.database.open("r+b") as file:
        file.seek((number - 1) * size)
        file.write(b"\xff" * size)
    async with database.one_statement() as writer:
        for sql in (writer, database.reader):
            await sql.run("PRAGMA shrink_memory")


def holding(path, text):
    """The SQL tables whose rows hold the text."""
    found = set()
    for (name,) in run(path, "SELECT name FROM sqlite_master WHERE type = 'table'"):
        try:
            rows = run(path, f"SELECT * FROM {name} NOT INDEXED")
        except sqlite3.DatabaseError:
            continue
        if text in repr(rows):
            found.add(name)
    return found


@pytest.mark.sqlite
async def test_with_each_table_and_index_damaged_in_turn_all_the_rest_is_erased(club, logged_errors):
    zelda = await leave_traces_everywhere(club)
    await club.stop_bot()
    sound = shutil.copy(club.database, club.database.with_name("sound"))
    assert holding(club.database, zelda.name) == WITH_HER_NAME
    with_her_id = holding(club.database, str(zelda.id))
    folder = club.bot.manager.database.backups
    for name, owner, page in run(club.database, "SELECT name, tbl_name, rootpage FROM sqlite_master"):
        shutil.copy(sound, club.database)
        (folder / erasure_list.NAME).unlink()
        await club.start_bot()
        await overwrite_page(club, page)
        panel = (await zelda.slash(club.channel, "privacy")).response
        await zelda.click(panel, label="Erase my data…")
        told = answer(await zelda.click(panel, label="Erase everything"))
        await club.stop_bot()

        assert len(erasure_list.read(folder)) == 2, name
        # What leads to a damaged row is kept, so that it is found again once that is repaired.
        assert holding(club.database, str(zelda.id)) <= {owner, LEADING_TO.get(name)}, name
        if name not in WITH_HER_NAME:
            assert zelda.name.encode() not in club.database.read_bytes(), name
        if "Done" in told:
            assert traces(club, zelda) == [], name
        else:
            assert "damaged part" in told, name
            assert owner in with_her_id | {"bans"}, name
            if owner != "bans":
                logged_errors.expect("could not be erased")
    # The workers meet the damage too.
    logged_errors.expect("damaged")


@pytest.mark.sqlite
async def test_a_game_goes_on_after_an_erasure_that_met_a_damaged_index(club, logged_errors):
    first, second = await club.start_game("Zelda Q", "Bozena")
    [(page,)] = run(club.database, "SELECT rootpage FROM sqlite_master WHERE name = 'members_by_user'")
    await overwrite_page(club, page)
    await erase(club, first)
    assert "Computer moved" in club.last_post().content
    assert (await club.game()).user_to_act == second.id
    logged_errors.expect("could not be erased")


async def test_a_game_whose_leave_raises_stops_no_erasure(club, logged_errors, monkeypatch):
    zelda = await leave_traces_everywhere(club)
    monkeypatch.setattr(type(CATALOG["starcastles"]), "leave", lambda *_: 1 / 0)
    panel = (await zelda.slash(club.channel, "privacy")).response
    await zelda.click(panel, label="Erase my data…")
    await zelda.click(panel, label="Erase everything")
    assert "Done" in words(panel)
    assert traces(club, zelda) == []
    logged_errors.expect("ZeroDivisionError|is set aside")


@pytest.mark.sqlite
@pytest.mark.parametrize("restarts", [False, True])
async def test_the_name_leaves_the_files_once_nothing_reads_them(club, restarts):
    zelda = club.person("Zelda Q")
    await club.lobby(zelda)
    async with club.bot.manager.database.one_statement() as sql:
        await sql.run("PRAGMA busy_timeout = 0")
    with closing(sqlite3.connect(club.database, isolation_level=None)) as other:
        other.execute("BEGIN")
        other.execute("SELECT * FROM tables").fetchall()
        await erase(club, zelda)
        await club.advance(60)
        if restarts:
            await club.restart()
        assert traces(club, zelda)
        other.execute("COMMIT")
        await club.advance(11)
        assert traces(club, zelda) == []
