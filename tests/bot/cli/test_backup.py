import pytest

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
