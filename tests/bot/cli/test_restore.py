"""`threadtop restore`, on either database, and a backup that is copied into place by hand."""

import asyncio
import shutil
import sqlite3
import time
from contextlib import closing
from pathlib import Path

import pytest

from bot.cli.database_check import check_database
from bot.model.location import Address, backup_folder
from bot.store import metadata, stamps, tables
from bot.store.backups.operations import backup
from bot.store.opening import examine, looking_into, open_database
from tests.bot.store.accidents import damage
from tests.support.process import CHECKOUT

RELEASES = CHECKOUT / "tests/releases"


@pytest.fixture(params=["sqlite", "postgres"])
def kind(request):
    return request.param


@pytest.fixture
async def database(kind, request, tmp_path, monkeypatch):
    """It says "new", and its backup, of three days ago, says "old"."""
    found = tmp_path / "threadtop.db"
    if kind == "postgres":
        found = Address(request.getfixturevalue("postgres_url"))
        monkeypatch.setenv("THREADTOP_DATABASE", found.url)
    await write(found, "old")
    await backup(found, tmp_path / "copy", time.time() - 3 * 24 * 3600)
    await write(found, "new")
    return found


only_a_file = pytest.mark.parametrize("kind", ["sqlite"], indirect=True)


async def write(location, word):
    async with open_database(location) as opened, opened.writing() as sql:
        await metadata.put(sql, "word", word)


async def read(location):
    """The word, and whether the bot takes the database for a backup."""
    async with open_database(location) as opened:
        return await metadata.get(opened.reader, "word"), bool(await stamps.load(opened.reader))


def crash(path):
    """Leave a commit in the log alone, as a killed bot does."""
    with closing(sqlite3.connect(path)) as connection:
        with connection:
            connection.execute("UPDATE facts SET value = 'logged' WHERE name = 'word'")
        left = {file: file.read_bytes() for file in (path, Path(f"{path}-wal"), Path(f"{path}-shm"))}
    for file, content in left.items():
        file.write_bytes(content)


def replaced(location):
    return sorted(backup_folder(location).glob("replaced-*"))


async def test_it_gives_the_age_asks_and_can_be_undone(database, threadtop):
    declined = await threadtop("restore", "copy", typed="n\n")
    assert "3 days ago" in declined.output
    assert (declined.exit_code, await read(database), replaced(database)) == (1, ("new", False), [])

    done = await threadtop("restore", "copy", typed="y\n")
    [kept] = replaced(database)
    assert kept.name in done.output
    assert kept.stat().st_mode & 0o077 == 0
    assert await read(database) == ("old", True)

    await threadtop("restore", str(kept), "--yes")
    assert await read(database) == ("new", True)


async def test_it_refuses_while_the_bot_runs(database, threadtop):
    async with open_database(database):
        result = await threadtop("restore", "copy", "--yes")
    assert "running on" in result.output
    assert (result.exit_code, await read(database)) == (1, ("new", False))


@pytest.mark.parametrize("fault", ["cut short", "empty", "text", "the other kind"])
async def test_a_bad_file_changes_nothing(database, threadtop, kind, fault, tmp_path):
    copy = tmp_path / "copy"
    other = RELEASES / "0.2" / ("postgres.dump" if kind == "sqlite" else "threadtop.db")
    whole = copy.read_bytes()
    contents = {
        "cut short": whole[:-200],
        "empty": b"",
        "text": b"Buy milk.",
        "the other kind": other.read_bytes(),
    }
    copy.write_bytes(
        whole[: len(whole) // 2] if (fault, kind) == ("cut short", "sqlite") else contents[fault]
    )
    result = await threadtop("restore", "copy", "--yes")
    assert result.output.startswith("Error: copy ")
    assert (await read(database), replaced(database)) == (("new", False), [])
    assert not list(tmp_path.glob("*.partial*"))


async def test_a_backup_by_a_newer_version_is_refused(database, threadtop, kind, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(f"bot.store.{kind}.restore.migrations", list)
        assert "newer Threadtop" in (await threadtop("restore", "copy", "--yes")).output
    assert await read(database) == ("new", False)


async def test_a_newer_versions_database_is_rolled_back(database, threadtop, kind):
    async with open_database(database) as opened, opened.writing() as sql:
        await sql.run("CREATE TABLE later (server_id BIGINT REFERENCES servers)")
        await sql.run(
            "PRAGMA user_version = 99" if kind == "sqlite" else "UPDATE threadtop SET schema_version = 99"
        )
    assert (await threadtop("restore", "copy", "--yes")).exit_code == 0
    assert await read(database) == ("old", True)


async def test_nothing_is_replaced_that_cannot_be_kept(database, threadtop, monkeypatch):
    monkeypatch.setenv("THREADTOP_BACKUPS", "nas")
    assert "no folder" in (await threadtop("restore", "copy", "--yes")).output
    assert await read(database) == ("new", False)


async def test_a_copy_of_the_last_release_keeps_its_schema_until_the_bot_starts(database, threadtop, kind):
    name, schema = ("threadtop.db", 8) if kind == "sqlite" else ("postgres.dump", 1)
    before = set((RELEASES / "0.2").iterdir())
    result = await threadtop("restore", str(RELEASES / "0.2" / name), "--yes")
    assert "is from 2026-01-01" in result.output
    assert "Games: 15, of which 11 unfinished" in result.output
    assert f"(schema {schema})" in await examine(database)
    assert await read(database) == ("", True)
    async with looking_into(database) as sql:
        assert await tables.count(sql) == (15, 11)
    assert list(backup_folder(database).glob(f"before-migration-{schema + 1}.*"))
    assert set((RELEASES / "0.2").iterdir()) == before


@only_a_file
async def test_a_first_release_file_that_cannot_be_upgraded_is_replaced_by_its_backup(database, threadtop):
    released = RELEASES / "0.1" / "threadtop.db"
    shutil.copy(released, database)
    with closing(sqlite3.connect(database)) as file:
        file.execute("DROP TABLE outbox")
    [*_, unchecked] = await asyncio.to_thread(list, check_database(database))
    assert "too damaged to be upgraded" in unchecked.text
    assert "is from 2026-01-01" in (await threadtop("restore", str(released), "--yes")).output
    assert "is sound (schema 1)" in await examine(database)


@only_a_file
async def test_what_is_kept_has_the_moves_that_a_crash_left_in_the_log(database, threadtop):
    crash(database)
    await threadtop("restore", "copy", "--yes")
    assert await read(database) == ("old", True)
    assert await read(replaced(database)[0]) == ("logged", True)


@only_a_file
@pytest.mark.parametrize("accident", [damage, lambda path: path.write_bytes(bytes(5000)), Path.unlink])
async def test_a_ruined_or_lost_file_is_restored(database, threadtop, accident):
    accident(database)
    assert (await threadtop("restore", "copy", "--yes")).exit_code == 0
    assert len(replaced(database)) == (accident is not Path.unlink)
    assert await read(database) == ("old", True)
    assert database.stat().st_mode & 0o077 == 0


@only_a_file
async def test_a_damaged_copy_and_the_database_itself_are_refused(database, threadtop):
    damage(Path("copy"))
    assert "copy is damaged" in (await threadtop("restore", "copy", "--yes")).output
    assert "itself" in (await threadtop("restore", "threadtop.db", "--yes")).output
    assert await read(database) == ("new", False)


@only_a_file
@pytest.mark.parametrize("first", [[], ["doctor"], ["backup", "second"]])
async def test_the_old_log_is_set_aside_when_a_backup_is_copied_in_by_hand(database, threadtop, first):
    crash(database)
    log = database.with_suffix(".db-wal").read_bytes()
    shutil.copy("copy", database)
    if first:
        await threadtop(*first)
    assert await read(database) == ("old", True)
    assert "is sound" in await examine(database)
    assert [kept.read_bytes() for kept in replaced(database)] == [log]


@only_a_file
async def test_a_crashed_databases_own_log_is_replayed(database):
    crash(database)
    assert await read(database) == ("logged", False)
