"""Backups of PostgreSQL, and noticing that one has been loaded."""

import asyncio
import subprocess
from datetime import timedelta
from pathlib import Path
from unittest.mock import AsyncMock

import pytest

from bot.cli.backup_check import check_backups
from bot.cli.database_check import check_database
from bot.model.errors import Barred, StoreError
from bot.model.location import Address, backup_folder
from bot.store import heartbeats, metadata, stamps
from bot.store.backups.operations import backup, restore
from bot.store.opening import examine, open_database
from bot.tables.manager import Manager
from bot.workers.start_report import describe_start
from tests.bot.club import Club
from tests.support.process import CHECKOUT

RELEASED = CHECKOUT / "tests/releases/0.2/postgres.dump"


@pytest.fixture
def address(postgres_url):
    return Address(postgres_url)


@pytest.fixture
def by_hand(postgres):
    def run(program, *arguments):
        return asyncio.to_thread(subprocess.run, [postgres.programs / program, *arguments], check=True)

    return run


async def is_taken_for_a_backup(address, **options):
    async with open_database(address, **options) as database:
        return bool(await stamps.load(database.reader))


async def test_the_daily_dumps_are_for_the_owner_alone_and_age_out(address, monkeypatch):
    # On the virtual clock, these would run thousands of times.
    monkeypatch.setattr("bot.store.postgres.liveness._keep_checking", AsyncMock())
    (folder := backup_folder(address)).mkdir()
    (folder / "daily-2025-12-01.dump").touch()
    async with Club(address) as club:
        await club.advance(timedelta(days=1))
    dumps = sorted(folder.glob("*.dump"))
    assert [dump.name for dump in dumps] == ["daily-2026-01-01.dump", "daily-2026-01-02.dump"]
    assert {dump.stat().st_mode & 0o777 for dump in dumps} == {0o600}


async def test_no_program_is_given_the_password_as_an_argument(address, postgres, monkeypatch):
    await is_taken_for_a_backup(address)
    commands, start = [], subprocess.Popen.__init__
    monkeypatch.setattr(
        subprocess.Popen,
        "__init__",
        lambda self, args, **rest: commands.append(args) or start(self, args, **rest),
    )
    await restore(address, await backup(address, Path()), backup_folder(address))
    assert "--dbname=postgresql://threadtop@" in str(commands)
    assert postgres.password not in str(commands)


async def test_only_an_earlier_dump_is_replaced(address, tmp_path):
    await is_taken_for_a_backup(address)
    for _ in range(2):
        await backup(address, Path("copy.dump"))
    (tmp_path / "notes.txt").write_bytes(b"Buy milk.")
    with pytest.raises(StoreError, match="not a backup"):
        await backup(address, Path("notes.txt"))


async def test_a_schema_of_its_own_is_dumped_without_the_hosts_and_restored_in_another(address, postgres):
    postgres.run(
        "CREATE SCHEMA host; CREATE TABLE host.facts (x int); CREATE SCHEMA games AUTHORIZATION threadtop",
        database="threadtop",
    )
    own = Address(f"{address.url}?search_path=games")
    try:
        async with open_database(own) as database, database.writing() as sql:
            await metadata.put(sql, "word", awkward := "Zoë\t\\.\n\\.\n")
        await restore(address, await backup(own, Path()), backup_folder(address))
        async with open_database(address) as database:
            assert await metadata.get(database.reader, "word") == awkward
    finally:
        postgres.run("DROP SCHEMA host CASCADE", database="threadtop")


async def test_a_restore_that_fails_at_its_last_table_changes_nothing(address, postgres):
    async with open_database(address) as database, database.writing() as sql:
        await sql.run("ALTER TABLE log ADD COLUMN unknown TEXT")
        await sql.run("ALTER TABLE log DROP CONSTRAINT log_table_id_fkey")
        await sql.run("INSERT INTO log (table_id, number, body, rules) VALUES ('none', 1, '', 1)")
    dump = await backup(address, Path())
    async with open_database(address) as database, database.writing() as sql:
        await metadata.put(sql, "word", "new")
    with pytest.raises(StoreError, match="nothing was changed"):
        await restore(address, dump, backup_folder(address))
    async with open_database(address) as database:
        assert await metadata.get(database.reader, "word") == "new"
        assert not await stamps.load(database.reader)


async def test_without_pg_dump_the_bot_upgrades_and_says_that_nothing_is_backed_up(
    address, by_hand, monkeypatch
):
    await by_hand("pg_restore", "--no-owner", "--dbname", address.url, RELEASED)
    monkeypatch.setenv("PATH", "")
    async with open_database(address) as database:
        assert "Nothing is backed up: pg_dump" in await describe_start(Manager(database, float))
    [found] = await asyncio.to_thread(list, check_backups(address, backup_folder(address)))
    assert "Nothing is backed up: pg_dump" in found.text
    with pytest.raises(StoreError, match="postgresql-client"):
        await backup(address, Path())


async def test_doctor_reads_the_last_release_as_a_start_would_and_leaves_it_as_it_was(
    address, postgres, by_hand
):
    await by_hand("pg_restore", "--no-owner", "--dbname", address.url, RELEASED)
    postgres.run("UPDATE tables SET body = '{' WHERE id = (SELECT min(id) FROM tables)", database="threadtop")
    *_, backup_note, table = await asyncio.to_thread(list, check_database(address))
    assert "It is a backup" in backup_note.text
    assert "is set aside" in table.text
    assert "(schema 1)" in await examine(address)


async def test_no_upgrade_is_made_if_its_backup_fails(address, by_hand):
    await by_hand("pg_restore", "--no-owner", "--dbname", address.url, RELEASED)
    with pytest.raises(StoreError, match="no folder"):
        await is_taken_for_a_backup(address, backups=Path("nas"))
    assert "(schema 1)" in await examine(address)


@pytest.mark.parametrize("moved", [False, True])
async def test_a_plain_pg_restore_is_noticed_unless_the_bot_has_moved(address, postgres, by_hand, moved):
    await is_taken_for_a_backup(address)
    await by_hand("pg_dump", "--format=custom", "--file=plain.dump", address.url)
    postgres.run("VACUUM FULL FREEZE", database="threadtop")
    assert not await is_taken_for_a_backup(address)
    await by_hand("pg_restore", "--clean", "--dbname", address.url, "plain.dump")
    assert "It is a backup" in (await asyncio.to_thread(list, check_database(address)))[-1].text
    assert await is_taken_for_a_backup(address, moved=moved) is not moved
    assert await is_taken_for_a_backup(address) is not moved


@pytest.mark.parametrize("manner", ["--no-acl", "--single-transaction"])
@pytest.mark.parametrize("has_run_since", [False, True])
async def test_so_is_one_of_the_last_release_unless_that_has_run_on_it(
    address, postgres, by_hand, manner, has_run_since
):
    await by_hand("pg_restore", manner, "--no-owner", "--dbname", address.url, RELEASED)
    if has_run_since:
        postgres.run("UPDATE shards SET alive_at = alive_at + 60", database="threadtop")
    assert await is_taken_for_a_backup(address) is not has_run_since


async def test_a_bot_whose_database_was_replaced_while_it_was_cut_off_stops(address, postgres, by_hand):
    async with open_database(address) as database:
        dump = await backup(address, Path())
        postgres.empty_database()
        await by_hand("pg_restore", "--dbname", address.url, dump)
        with pytest.raises(Barred, match="was replaced"):
            await heartbeats.load(database.reader, database.shards)
    assert await is_taken_for_a_backup(address)
