import logging
from pathlib import Path

import pytest

from bot.cli.envfile import SettingsError
from bot.cli.logs import Redacting
from bot.cli.settings import read_settings
from bot.model.location import Address


def read(value, tmp_path):
    return read_settings({"THREADTOP_DATABASE": value}, tmp_path / "none")


@pytest.mark.parametrize(
    "typed",
    [
        "postgresql://me:s%40cret@db:5432/games",
        ' "postgres://me:s%40cret@db:5432/games" ',
        "PostgreSQL://me:s@cret@db:5432/games",
        "postgresql+asyncpg://me:s%40cret@db:5432/games",
    ],
)
def test_an_address_is_read_as_people_write_it_and_printed_without_its_password(typed, tmp_path):
    settings = read(typed, tmp_path)
    assert settings.database == Address("postgresql://me:s%40cret@db:5432/games")
    assert f"{settings.database}" == "postgresql://db:5432/games"
    assert "cret" not in repr(settings)


@pytest.mark.parametrize(
    "address",
    [
        "postgresql:///games?host=/run/postgresql",
        "postgresql://[::1]:5433/games?password=secret",
        "postgresql://me:secret@one:5432,two/games?target_session_attrs=primary",
    ],
)
def test_the_other_forms_of_address_are_kept(address, tmp_path):
    database = read(address, tmp_path).database
    assert (database.url, "secret" in str(database)) == (address, False)


@pytest.mark.parametrize(
    "typed",
    [
        *(f"postgresql://me:se{mark}cret@db/games" for mark in "/?#["),
        "postgresql://me:secret",
        "postgresql://me:secret@db:99999/games",
        "postgresql:/me:secret@db/games",
        "postgress://me:secret@db/games",
        "mysql://me:secret@db/games",
        "me:secret@db/games",
        "host=db password=secret",
        "postgresql://me:secret@db/" + "x" * 2000,
    ],
)
def test_what_is_unclear_is_explained_and_not_repeated(typed, tmp_path):
    with pytest.raises(SettingsError, match="USER:PASSWORD@HOST") as raised:
        read(typed, tmp_path)
    assert "cret" not in raised.value.message


@pytest.mark.parametrize("name", ["postgres.db", "me@home.db", r"C:\Users\me@home\games.db", "C://games.db"])
def test_a_file_s_name_is_still_one(name, tmp_path):
    assert read(name, tmp_path).database == Path(name)


def test_the_log_holds_no_password_even_from_a_library():
    text = "postgresql://me:s@cret@db/games or postgresql://db/games?password=secret&ssl=1"
    assert "cret" not in Redacting(None).format(logging.makeLogRecord({"msg": text}))
