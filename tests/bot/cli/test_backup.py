import os
import time

import pytest

from bot.cli.backup_check import check_backups
from bot.cli.findings import Severity
from bot.store.opening import examine, open_database
from tests.bot.store.accidents import damage


@pytest.fixture
async def database(tmp_path):
    async with open_database(tmp_path / "threadtop.db") as opened:
        yield opened.reader.location


async def test_a_database_in_use_is_copied_again_and_again(database, threadtop, tmp_path):
    for _ in range(2):
        assert (await threadtop("backup", "copy.db")).exit_code == 0
    assert "is sound" in await examine(tmp_path / "copy.db")


async def test_another_kind_of_file_is_replaced_only_by_force(database, threadtop, tmp_path):
    notes = tmp_path / "notes.txt"
    notes.write_bytes(b"Buy milk.")
    assert "--force" in (await threadtop("backup", "notes.txt")).output
    assert notes.read_bytes() == b"Buy milk."
    assert (await threadtop("backup", "notes.txt", "--force")).exit_code == 0
    assert "is sound" in await examine(notes)


@pytest.mark.parametrize("force", [[], ["--force"]])
@pytest.mark.parametrize("was_restored", [False, True])
async def test_the_real_database_is_never_replaced_when_the_two_are_swapped(
    threadtop, tmp_path, monkeypatch, force, was_restored
):
    async with open_database(real := tmp_path / "threadtop.db"):
        pass
    await threadtop("backup", "copy.db")
    if was_restored:
        await threadtop("restore", "copy.db", "--yes")
    before = real.read_bytes()
    monkeypatch.setenv("THREADTOP_DATABASE", "copy.db")
    result = await threadtop("backup", "threadtop.db", *force)
    assert (result.exit_code, real.read_bytes()) == (1, before)
    assert "a bot has run on" in result.output


async def test_not_even_force_replaces_the_databases_log(database, threadtop):
    assert "itself" in (await threadtop("backup", "threadtop.db-wal", "--force")).output


@pytest.mark.parametrize("name", ["nas/today.db", "nas/"])
async def test_a_folder_that_is_missing_is_not_made(database, threadtop, tmp_path, name):
    result = await threadtop("backup", name)
    assert result.exit_code == 1
    assert "no folder nas" in result.output
    assert not (tmp_path / "nas").exists()


async def test_a_folder_gets_a_new_dated_file_each_time(database, threadtop, tmp_path):
    (tmp_path / "usb").mkdir()
    said = [(await threadtop("backup", name)).output for name in ("usb/", "usb")]
    copies = list((tmp_path / "usb").glob("threadtop-????-??-??-*.db"))
    assert len(copies) == 2
    assert all(f"{copy.name}." in "".join(said) for copy in copies)


@pytest.mark.parametrize(
    ("hours", "severity", "age"), [(3, Severity.OK, "3 hours ago"), (120, Severity.NOTE, "5 days ago")]
)
def test_doctor_gives_the_age_of_the_newest_copy(tmp_path, hours, severity, age):
    for name, old in [
        ("daily-2026-01-01.db", 200),
        ("daily-2026-01-02.db", hours),
        ("damaged-2026-01-03.db", 0),
    ]:
        (tmp_path / name).touch()
        os.utime(tmp_path / name, (0, time.time() - old * 3600))
    [found] = check_backups(tmp_path / "threadtop.db", tmp_path)
    assert found.severity is severity
    assert "daily-2026-01-02.db" in found.text
    assert age in found.text


async def test_doctor_fails_a_chosen_folder_that_is_missing(doctor, monkeypatch):
    assert (await doctor())["backups"].startswith("OK None yet")
    monkeypatch.setenv("THREADTOP_BACKUPS", "nas")
    assert (await doctor())["backups"].startswith("FAIL Nothing is backed up: There is no folder")


async def test_without_a_database_it_says_so_and_makes_nothing(threadtop, tmp_path):
    result = await threadtop("backup", "copy.db")
    assert result.exit_code == 1
    assert "no database" in result.output
    assert not list(tmp_path.iterdir())


async def test_a_damaged_database_is_copied_beside_a_good_backup_and_not_over_it(threadtop, tmp_path):
    async with open_database(tmp_path / "threadtop.db"):
        pass
    await threadtop("backup", "copy.db")
    damage(tmp_path / "threadtop.db")
    result = await threadtop("backup", "copy.db")
    assert result.exit_code == 1
    assert "copy.db.damaged" in result.output
    assert (tmp_path / "copy.db.damaged").exists()
    assert "is sound" in await examine(tmp_path / "copy.db")
