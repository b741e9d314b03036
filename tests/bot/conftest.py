import pytest

from tests.bot.club import Club


@pytest.fixture
async def club(tmp_path):
    async with Club(tmp_path / "threadtop.db") as club:
        yield club
    club.thinkers.shutdown()
