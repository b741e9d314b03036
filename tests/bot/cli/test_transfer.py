import asyncio
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from click.testing import CliRunner

from bot.cli.main import main
from bot.model.location import Address
from bot.store import results, tournaments, transfer
from bot.store.opening import looking_into, open_database
from bot.tables.inspection import unreadable_rows
from tests.bot.chat.test_ladders import ladder
from tests.bot.club import Club
from tests.bot.store.accidents import damage

RELEASE = Path(__file__).parents[2] / "releases/0.1/threadtop.db"


@pytest.fixture
def file(tmp_path):
    return Path(shutil.copy(RELEASE, tmp_path / "my games.db"))


async def run(*arguments):
    return await asyncio.to_thread(CliRunner().invoke, main, ["transfer", *map(str, arguments)])


async def is_untouched(url):
    async with looking_into(Address(url)) as sql:
        return sql is None


async def test_it_shows_progress_leaves_the_file_alone_and_will_not_do_it_twice(file, postgres, postgres_url):
    result = await run(file, f' "{postgres_url}" ')
    assert result.exit_code == 0, result.output
    assert "100%" in result.output
    assert "read every row back" in result.output
    assert file.read_bytes() == RELEASE.read_bytes()
    assert not [each for each in file.parent.iterdir() if each.is_dir()]
    again = await run(file, postgres_url)
    assert (again.exit_code, "is not empty" in again.output) == (1, True)
    assert postgres.password not in result.output + again.output


async def test_neither_end_may_be_in_use_but_a_target_that_was_only_started_will_do(file, postgres_url):
    async with open_database(Address(postgres_url), application=1):
        assert "is running on" in (await run(file, postgres_url)).output
    async with open_database(file):
        assert "already running" in (await run(file, postgres_url)).output
    assert (await run(file, postgres_url)).exit_code == 0


@pytest.mark.parametrize(
    "trouble", ["no database at", "is empty", "not a Threadtop", "is damaged", "garbled"]
)
async def test_a_file_that_cannot_be_moved_whole_is_not_moved_at_all(file, postgres_url, trouble):
    if trouble == "no database at":
        file.unlink()
    elif trouble == "is damaged":
        damage(file)
    elif trouble == "garbled":
        with closing(sqlite3.connect(file, isolation_level=None)) as connection:
            connection.execute("UPDATE ratings SET played = 'many'")
    else:
        file.write_bytes(b"" if trouble == "is empty" else b"Dear diary, " * 100)
    result = await run(file, postgres_url)
    assert (result.exit_code, trouble in result.output) == (1, True), result.output
    assert await is_untouched(postgres_url)


async def test_rows_that_arrive_changed_are_noticed(file, postgres_url, monkeypatch):
    copy_in = transfer.Postgres.copy_in

    async def spoiling(self, table, columns, rows):
        await copy_in(self, table, columns, rows)
        await self.run("UPDATE ratings SET won = won + 1")

    monkeypatch.setattr(transfer.Postgres, "copy_in", spoiling)
    assert "`ratings` reads back" in (await run(file, postgres_url)).output
    assert await is_untouched(postgres_url)


async def test_a_table_that_cannot_be_read_moves_with_the_rest(file, postgres_url):
    with closing(sqlite3.connect(file, isolation_level=None)) as connection:
        connection.execute("UPDATE tables SET body = CAST(x'7bff00' AS TEXT) WHERE rowid = 2")
    assert (await run(file, postgres_url)).exit_code == 0
    async with looking_into(Address(postgres_url)) as sql:
        assert [row.reason for row in await unreadable_rows(sql)] == ["its row cannot be read"]


async def test_the_other_way_round_is_explained_without_the_password(file):
    result = await run("postgresql://me:secret@127.0.0.1/games", file)
    assert (result.exit_code, "file first" in result.output, "secret" in result.output) == (2, True, False)


async def test_a_ladders_finished_games_and_their_results_move(tmp_path, postgres_url):
    file = tmp_path / "threadtop.db"
    async with Club(file) as club:
        event = await ladder(club, "Ann", "Bo")
        for _ in range(2):
            await club.take_turn()
        await event.decide()
        table = (await club.game()).table.id

    async def read(location):
        async with looking_into(location) as sql:
            return await tournaments.past_matches(sql, event.id, 1), await results.of_table(sql, table)

    matches, rated = await read(file)
    assert ([match.table for match in matches], [each.outcome for each in rated]) == (
        [table],
        ["won", "lost"],
    )
    assert (await run(file, postgres_url)).exit_code == 0
    assert await read(Address(postgres_url)) == (matches, rated)
