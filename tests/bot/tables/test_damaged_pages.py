"""A damaged page stops no clock but those that depend on it."""

import shutil

import pytest

from tests.bot.chat.tournament_club import Event
from tests.bot.club import answer
from tests.bot.damage import run
from tests.bot.tables.test_faulty_games import quickly  # noqa: F401
from tests.bot.tables.time.test_clocks import HOUR

pytestmark = pytest.mark.sqlite

# In a database this small, each is a single page, which holds a part of every table.
OF_EVERY_TABLE = {"tables", "log", "outbox", "servers", "shards", "set_aside", "facts", "sqlite_sequence"}
BESIDE_THOSE = {"tables_for_the_computer", "tables_parked", "servers_removed"}


@pytest.fixture(autouse=True)
def no_daily_copy(monkeypatch):
    """It would report the damage too, but only at some times of day."""
    monkeypatch.setattr("bot.workers.backups.DailyBackup.start", lambda self: None)


def overwrite(path, page):
    [(size,)] = run(path, "PRAGMA page_size")
    with path.open("r+b") as file:
        file.seek((page - 1) * size)
        file.write(b"\xff" * size)


async def assert_the_clock_runs(club, thread, what):
    posts = len(club.posts(thread))
    await club.advance(21 * HOUR)
    assert len(club.posts(thread)) == posts + 1, what
    assert "is due" in club.last_post(thread).content, what


async def test_with_each_other_table_and_index_damaged_in_turn(club, logged_errors, caplog):
    event = await Event(club).open("league", ["Cy", "Di"])
    await event.start()
    ann, _ = await club.start_game("Ann", "Bo")
    thread = club.thread
    await ann.slash(club.channel, "settings", confirm=False)
    await ann.slash(club.channel, "seek", game="tristar")
    await club.stop_bot()
    run(club.database, "UPDATE tournaments SET wake_at = 0")
    sound = shutil.copy(club.database, club.database.with_name("sound"))
    for name, of, page in run(club.database, "SELECT name, tbl_name, rootpage FROM sqlite_master"):
        if of in OF_EVERY_TABLE and name not in BESIDE_THOSE:
            continue
        shutil.copy(sound, club.database)
        overwrite(club.database, page)
        await club.start_bot()
        await assert_the_clock_runs(club, thread, name)
        await club.stop_bot()
        assert "The clocks wait" not in caplog.text, name
        assert len(logged_errors.unclaimed) == len(set(logged_errors.unclaimed)), name
        if logged_errors.unclaimed:
            logged_errors.expect("damaged")


async def test_people_whose_settings_are_on_it_play_on_with_the_defaults(club):
    first, _ = await club.start_game("Ann", "Bo")
    await first.slash(club.channel, "settings", confirm=False)
    await club.stop_bot()
    overwrite(
        club.database, *run(club.database, "SELECT rootpage FROM sqlite_master WHERE name = 'profiles'")[0]
    )
    await club.start_bot()
    await assert_the_clock_runs(club, club.thread, "profiles")
    assert "Played" in answer(await club.type_move())


async def test_a_page_of_earlier_alarms_hides_no_later_one(club):
    await club.start_game("Ann", "Bo")
    await club.stop_bot()
    columns = [name for _, name, *_ in run(club.database, "PRAGMA table_info(tables)")]
    changed = {"id": "'early' || n", "server_id": "1", "thread_id": "NULL", "wake_at": "n", "body": "''"}
    run(club.database, "INSERT INTO servers (id, absent_since) VALUES (1, 0)")
    run(
        club.database,
        f"""WITH RECURSIVE numbers (n) AS (SELECT 1 UNION SELECT n + 1 FROM numbers LIMIT 500)
            INSERT INTO tables SELECT {", ".join(changed.get(name, name) for name in columns)}
            FROM numbers, (SELECT * FROM tables LIMIT 1)""",
    )
    leaves = "SELECT pageno FROM dbstat WHERE name = 'tables_by_alarm' AND pagetype = 'leaf' ORDER BY path"
    overwrite(club.database, *run(club.database, leaves)[0])
    await club.start_bot()
    await assert_the_clock_runs(club, club.thread, "alarms")
