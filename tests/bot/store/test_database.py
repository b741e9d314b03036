import asyncio
import shutil
import sqlite3
from contextlib import closing
from datetime import timedelta

import pytest

from bot.model.errors import StoreError
from bot.model.location import backup_folder
from bot.store import metadata
from bot.store.backups.operations import backup
from bot.store.opening import examine, open_database
from bot.store.sqlite import migrate
from bot.store.sqlite.restore import restore
from tests.bot.club import answer
from tests.bot.store.accidents import damage
from tests.support.process import CHECKOUT

pytestmark = pytest.mark.sqlite


def run(path, *statements):
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        return [connection.execute(statement).fetchall() for statement in statements][-1]


async def open_and_close(path):
    async with open_database(path) as database, database.writing() as sql:
        await metadata.put(sql, "kept", "yes")


@pytest.fixture
def path(tmp_path):
    return tmp_path / "my games #1 100%.db"


async def test_a_new_database_is_durable_and_at_the_latest_schema(path):
    async with open_database(path) as database, database.writing() as sql:
        assert await sql.value("PRAGMA journal_mode") == "wal"
        assert await sql.value("PRAGMA synchronous") == 2
        assert await sql.value("PRAGMA user_version") == len(migrate.migrations())
    assert "is sound" in await examine(path)


async def test_a_transaction_that_fails_leaves_no_trace_and_is_never_seen_half_done(path):
    async def fail_half_way(database):
        async with database.writing() as sql:
            await metadata.put(sql, "half", "done")
            assert await metadata.get(database.reader, "half") == ""
            raise ZeroDivisionError

    async with open_database(path) as database:
        with pytest.raises(ZeroDivisionError):
            await fail_half_way(database)
        async with database.writing() as sql:
            assert await metadata.get(sql, "half") == ""


@pytest.mark.parametrize("kind", ["text", "another program's", "newer"])
async def test_a_file_that_is_not_ours_to_open_is_refused_untouched(path, kind):
    if kind == "text":
        path.write_bytes(b"Dear diary, " * 100)
    elif kind == "newer":
        await open_and_close(path)
        run(path, "PRAGMA user_version = 999")
    else:
        run(path, "CREATE TABLE recipes (name)")
    before, complaint = (
        path.read_bytes(),
        "newer Threadtop" if kind == "newer" else "not a Threadtop database",
    )
    with pytest.raises(StoreError, match=complaint):
        await open_and_close(path)
    with pytest.raises(StoreError, match=complaint):
        await examine(path)
    assert path.read_bytes() == before


async def test_a_folder_is_refused_in_one_line(tmp_path):
    with pytest.raises(StoreError, match="Cannot use"):
        await open_and_close(tmp_path)


async def test_a_mistyped_folder_is_not_made(tmp_path):
    with pytest.raises(StoreError, match="no folder"):
        await open_and_close(tmp_path / "typo" / "threadtop.db")
    assert not (tmp_path / "typo").exists()


async def test_a_second_bot_is_refused_until_the_first_has_gone(path):
    async with open_database(path):
        with pytest.raises(StoreError, match="already running"):
            await open_and_close(path)
    await open_and_close(path)


async def test_a_migration_follows_a_backup_and_a_failed_one_changes_nothing(path, monkeypatch):
    await open_and_close(path)
    known = migrate.migrations()
    added = ["CREATE TABLE extra (x);", "DELETE FROM facts; CREATE TABLE broken (;"]
    monkeypatch.setattr(migrate, "migrations", lambda: known + added)
    with pytest.raises(sqlite3.OperationalError):
        await open_and_close(path)
    assert run(path, "PRAGMA user_version") == [(len(known),)]
    assert run(path, "SELECT name FROM sqlite_master WHERE name = 'extra'") == []
    assert run(path, "SELECT value FROM facts") == [("yes",)]
    copy = backup_folder(path) / f"before-migration-{len(known) + 1}.db"
    assert list(backup_folder(path).glob("before-migration-*")) == [copy]
    assert run(copy, "PRAGMA user_version") == [(len(known),)]
    assert (metadata.RESTORED,) in run(copy, "SELECT name FROM facts")


async def test_a_damaged_page_does_not_stop_an_upgrade(path, monkeypatch, logged_errors):
    await open_and_close(path)
    damage(path)
    known = migrate.migrations()
    monkeypatch.setattr(migrate, "migrations", lambda: [*known, "CREATE TABLE extra (x);"])
    await open_and_close(path)
    assert run(path, "SELECT * FROM extra") == []
    logged_errors.expect("is damaged")


@pytest.mark.parametrize("part", ["tables", "outbox", "tournament_outbox"])
async def test_damage_that_stops_an_upgrade_leaves_the_file_as_it_was_and_a_restore_mends_it(
    path, part, logged_errors
):
    released = CHECKOUT / "tests/releases/0.2/threadtop.db"
    shutil.copy(released, path)
    run(path, "PRAGMA journal_mode = WAL")
    damage(path, part)
    before = path.read_bytes()
    with pytest.raises(StoreError, match=r"too damaged to be upgraded.*`threadtop restore`"):
        await open_and_close(path)
    assert path.read_bytes() == before
    logged_errors.expect("is damaged")
    await restore(path, released, backup_folder(path))
    await open_and_close(path)
    assert "is sound" in await examine(path)


async def test_an_old_sqlite_is_named_before_anything_is_made(path, monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 34, 1))
    for attempt in (open_and_close, examine):
        with pytest.raises(StoreError, match=r"SQLite 3\.34\.1, and Threadtop needs 3\.35"):
            await attempt(path)
    assert not path.exists()


async def test_a_backup_never_overwrites_the_database_or_invents_one(path):
    with pytest.raises(StoreError, match="no database"):
        await backup(path, path.with_name("copy.db"))
    await open_and_close(path)
    with pytest.raises(StoreError, match="itself"):
        await backup(path, path)


async def test_a_backup_made_during_play_restores_to_a_game_that_goes_on(club, tmp_path):
    await club.start_game("Ann", "Bo")
    await club.take_turn()
    copy = tmp_path / "copy.db"
    await asyncio.gather(backup(club.database, copy), club.take_turn())
    await club.take_turn()
    await club.take_turn()
    await club.stop_bot()
    copy.replace(club.database)
    await club.start_bot()
    assert (await club.game()).table.last < 4
    posts = len(club.posts(club.thread))
    assert "went wrong" not in answer(await club.type_move())
    await club.take_turn()
    assert len(club.posts(club.thread)) > posts


async def test_the_bot_keeps_seven_daily_backups_and_nothing_older(club):
    await club.start_game("Ann", "Bo")
    await backup(club.database, backup_folder(club.database) / "before-migration-2.db")
    await club.advance(timedelta(days=9, hours=2))
    copies = sorted(backup_folder(club.database).glob("*.db"))
    assert [copy.name for copy in copies] == [f"daily-2026-01-{day:02}.db" for day in range(4, 11)]
    assert "1 unfinished" in await examine(copies[0])


async def test_a_commit_asks_macos_to_empty_the_drives_cache(path):
    async with open_database(path) as database, database.writing() as sql:
        assert await sql.value("PRAGMA fullfsync") == 1
