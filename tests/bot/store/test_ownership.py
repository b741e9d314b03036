import asyncio
import shutil
from pathlib import Path

import pytest

from bot.cli.database_check import check_database
from bot.cli.findings import Severity
from bot.model.errors import StoreError
from bot.model.location import backup_folder
from bot.store import metadata
from bot.store.backups.operations import backup
from bot.store.opening import open_database

pytestmark = pytest.mark.sqlite

RELEASED = Path(__file__).parents[2] / "releases" / "0.1" / "threadtop.db"


async def is_adopted(path, application, **options):
    async with open_database(path, application, **options) as database:
        return bool(await metadata.get(database.reader, metadata.ADOPTED))


async def doctor(path, application=None):
    return await asyncio.to_thread(lambda: list(check_database(path, application)))


async def test_another_applications_database_is_refused_untouched_until_it_is_adopted(tmp_path):
    path = tmp_path / "threadtop.db"
    assert not await is_adopted(path, 111)
    assert not await is_adopted(path, 111, adopt=True)
    before = path.read_bytes()
    with pytest.raises(StoreError, match=r"application 111, not this token's 222.*--adopt"):
        await is_adopted(path, 222)
    assert path.read_bytes() == before
    assert [finding.severity for finding in await doctor(path, 222)] == [Severity.OK, Severity.FAIL]
    assert await is_adopted(path, 222, adopt=True)
    assert [finding.severity for finding in await doctor(path, 222)] == [Severity.OK]
    with pytest.raises(StoreError, match="application 222"):
        await is_adopted(path, 111)


async def test_the_owner_of_a_first_release_database_is_recognised_before_any_migration(club, tmp_path):
    path, owner = tmp_path / "old.db", club.bot.application_id
    shutil.copy(RELEASED, path)
    with pytest.raises(StoreError, match="another Discord application"):
        await is_adopted(path, owner + 1)
    assert [finding.severity for finding in await doctor(path, owner + 1)] == [Severity.OK, Severity.FAIL]
    assert [finding.severity for finding in await doctor(path, owner)] == [Severity.OK]
    assert path.read_bytes() == RELEASED.read_bytes()
    assert not backup_folder(path).exists()
    assert not await is_adopted(path, owner)


async def test_doctor_knows_a_backup(club, tmp_path):
    await backup(club.database, tmp_path / "copy.db")
    assert "It is a backup" in (await doctor(tmp_path / "copy.db"))[-1].text
    assert len(await doctor(club.database)) == 1
