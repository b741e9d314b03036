from importlib.metadata import version

import pytest

from bot.model.errors import StoreError
from bot.store.opening import open_database
from bot.tables.actions.erasure import update_list
from bot.tables.manager import Manager
from bot.workers.start_report import describe_start


async def test_a_start_names_the_database_and_says_when_it_is_new(club):
    first = await describe_start(club.bot.manager)
    assert f"Threadtop {version('threadtop')}. Database: {club.database}. Games: 0," in first
    assert "a new, empty database" in first
    await club.start_game("Ann", "Bo")
    await club.restart()
    second = await describe_start(club.bot.manager)
    assert "Games: 1, of which 1 unfinished." in second
    assert "a new, empty database" not in second
    assert "Daily backups go to" in second


async def test_a_missing_drive_is_reported_and_its_folder_is_not_made(location, tmp_path):
    async with open_database(location, backups=tmp_path / "nas") as database:
        assert "Nothing is backed up: There is no folder" in await describe_start(Manager(database, float))
        with pytest.raises(StoreError, match="no folder"):
            await update_list(Manager(database, float))
    assert not (tmp_path / "nas").exists()
