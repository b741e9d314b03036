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
from tests.bot.damage import run

pytestmark = pytest.mark.sqlite

RELEASED = Path(__file__).parents[2] / "releases" / "0.1" / "threadtop.db"


async def is_adopted(path, application, **options):
    async with open_database(path, application, **options) as database:
        return bool(await metadata.get(database.reader, metadata.ADOPTED))


async def doctor(path, application=None, its_servers=None):
    return await asyncio.to_thread(lambda: list(check_database(path, application, its_servers)))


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


@pytest.fixture
def ownerless(tmp_path):
    return Path(shutil.copy(RELEASED, tmp_path / "old.db"))


def member_of(*servers):
    return lambda: asyncio.sleep(0, set(servers))


async def test_a_database_without_an_owner_goes_only_to_an_application_in_one_of_its_servers(ownerless):
    [(server,)] = run(ownerless, "SELECT min(id) FROM servers")
    stranger, member = member_of(7), member_of(7, server)
    with pytest.raises(StoreError, match=r"in none of its servers.*--adopt"):
        await is_adopted(ownerless, 111, its_servers=stranger)
    assert [each.severity for each in await doctor(ownerless, 111, stranger)] == [Severity.OK, Severity.FAIL]
    assert [each.severity for each in await doctor(ownerless, 111, member)] == [Severity.OK]
    assert ownerless.read_bytes() == RELEASED.read_bytes()
    assert not backup_folder(ownerless).exists()
    assert not await is_adopted(ownerless, 111, its_servers=member)
    with pytest.raises(StoreError, match="application 111"):
        await is_adopted(ownerless, 222, its_servers=member)


async def test_adopting_a_database_without_an_owner_posts_its_games_afresh(ownerless):
    assert await is_adopted(ownerless, 111, adopt=True)


async def test_the_bot_asks_discord_for_its_servers(club):
    await club.start_game("Ann", "Bo")
    run(club.database, "DELETE FROM facts WHERE name = 'application'")
    await club.restart()
    assert await metadata.get(club.bot.manager.reader, "application") == str(club.bot.application_id)


async def test_doctor_knows_a_backup(club, tmp_path):
    await backup(club.database, tmp_path / "copy.db")
    assert "It is a backup" in (await doctor(tmp_path / "copy.db"))[-1].text
    assert len(await doctor(club.database)) == 1
