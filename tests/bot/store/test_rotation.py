import os
import shutil
from datetime import date, timedelta
from types import SimpleNamespace

import pytest

from bot.model.errors import DamagedCopy, StoreError
from bot.model.location import backup_folder
from bot.store.backups import rotation
from bot.store.opening import open_database
from bot.store.sqlite.backups import FileCopier, is_sound
from tests.bot.store.accidents import damage

pytestmark = pytest.mark.sqlite


def day(number):
    return date(2026, 1, 1) + timedelta(days=number - 1)


def dailies(*numbers):
    return {f"daily-{day(number)}.db" for number in numbers}


def rotate(path, today, folder=None):
    rotation.rotate(FileCopier(path), backup_folder(path, folder), today)


def kept(path, folder=None):
    return {copy.name for copy in backup_folder(path, folder).glob("*.db*")}


@pytest.fixture
async def path(tmp_path):
    """A database with a week of copies."""
    async with open_database(tmp_path / "threadtop.db") as database:
        pass
    for number in range(1, 8):
        rotate(database.reader.location, day(number))
    return database.reader.location


@pytest.fixture
def disk_holds(path, monkeypatch):
    """Leave the backup folder room for so many copies in all."""

    def limit(copies):
        def usage(folder):
            used = sum(file.stat().st_size for file in folder.iterdir())
            return SimpleNamespace(free=copies * path.stat().st_size - used)

        monkeypatch.setattr(shutil, "disk_usage", usage)

    return limit


@pytest.mark.parametrize("table", ["ratings", "tables", "facts", "members_by_user"])
def test_damaged_copies_go_on_being_made_and_the_newest_sound_one_stays(path, table):
    damage(path, table)
    for number in range(8, 17):
        with pytest.raises(DamagedCopy, match="restore the newest daily copy"):
            rotate(path, day(number))
    assert kept(path) == dailies(7) | {"damaged-2026-01-16.db"}
    assert all(is_sound(copy) for copy in backup_folder(path).glob("daily-*"))


def test_after_a_restore_the_damaged_copy_ages_out(path):
    damage(path)
    with pytest.raises(DamagedCopy):
        rotate(path, day(8))
    shutil.copy(backup_folder(path) / "daily-2026-01-07.db", path)
    for number in range(8, 17):
        rotate(path, day(number))
    assert kept(path) == dailies(*range(10, 17))


def test_a_clock_that_is_set_back_costs_no_copy(path):
    rotate(path, day(-9000))
    assert kept(path) == dailies(*range(1, 8), -9000)
    rotate(path, day(8))
    assert kept(path) == dailies(*range(2, 9))


def test_a_copy_that_is_dated_in_the_future_goes_with_the_next_to_expire(path):
    shutil.copy(path, backup_folder(path) / "daily-2090-01-01.db")
    rotate(path, day(8))
    assert kept(path) == dailies(*range(2, 9))


def test_a_bot_that_runs_monthly_keeps_no_old_copy_of_any_kind(path):
    folder = backup_folder(path)
    for name in (
        "before-migration-3.db",
        "replaced-2026-01-07-120000.db",
        "replaced-2026-01-07-120000.db-wal",
    ):
        (folder / name).touch()
        os.utime(folder / name, (0, 0))
    (folder / "daily-2026-01-07.dump").touch()
    (folder / "my-own-2026-01-01.db").touch()
    rotate(path, day(37))
    assert kept(path) == dailies(37) | {"my-own-2026-01-01.db"}
    assert not list(folder.glob("*.dump"))


def test_copies_expire_on_a_full_disk_too_but_for_the_newest_sound_one(path, disk_holds):
    damage(backup_folder(path) / "daily-2026-01-07.db")
    disk_holds(1.5)
    with pytest.raises(StoreError, match="is full"):
        rotate(path, day(37))
    assert kept(path) == dailies(6)


def test_the_copies_left_in_the_default_folder_expire_once_another_is_chosen(path, tmp_path):
    (usb := tmp_path / "usb").mkdir()
    rotate(path, day(12), usb)
    assert (kept(path), kept(path, usb)) == (dailies(6, 7), dailies(12))


def test_a_chosen_folder_that_is_missing_is_not_made_and_old_copies_still_expire(path, tmp_path):
    with pytest.raises(StoreError, match="Mount or make it"):
        rotate(path, day(37), tmp_path / "nas")
    assert not (tmp_path / "nas").exists()
    assert kept(path) == dailies(7)


def test_on_a_full_disk_the_oldest_copies_make_room(path, disk_holds):
    disk_holds(7)
    rotate(path, day(8))
    assert kept(path) == dailies(*range(3, 9))


def test_the_copy_that_stays_is_a_sound_one(path, disk_holds):
    damage(backup_folder(path) / "daily-2026-01-07.db")
    disk_holds(2.5)
    rotate(path, day(8))
    assert kept(path) == dailies(6, 8)


def test_no_copy_goes_if_that_would_not_be_enough(path, disk_holds):
    disk_holds(1.5)
    with pytest.raises(StoreError, match=r"is full\. Free \d"):
        rotate(path, day(8))
    assert kept(path) == dailies(*range(2, 8))


def test_no_copy_makes_room_for_a_damaged_one(path, disk_holds):
    damage(path)
    disk_holds(7)
    with pytest.raises(DamagedCopy):
        rotate(path, day(8))
    assert kept(path) == dailies(*range(2, 8))


def test_half_a_copy_left_by_a_crash_is_removed(path):
    (backup_folder(path) / "daily-2026-01-08.db.partial").touch()
    rotate(path, day(9))
    assert kept(path) == dailies(*range(3, 8), 9)


async def test_the_bot_backs_off_from_a_full_disk_until_there_is_room(club, monkeypatch, caplog):
    with monkeypatch.context() as patch:
        patch.setattr(shutil, "disk_usage", lambda folder: SimpleNamespace(free=0))
        await club.advance(timedelta(days=1, hours=12))
    assert caplog.text.count("backup is not made yet") == 8
    await club.advance(timedelta(hours=6))
    assert kept(club.database) == dailies(1, 2)


async def test_the_bot_reports_damage_once_a_day(club, logged_errors):
    await club.stop_bot()
    damage(club.database)
    await club.start_bot()
    await club.advance(timedelta(days=2, hours=13))
    assert len(logged_errors.expect("is damaged.*Stop the bot")) == 2
    assert kept(club.database) == dailies(1) | {"damaged-2026-01-03.db"}
