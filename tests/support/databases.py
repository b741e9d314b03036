"""A plug-in that gives a test its database.

`pytest --database postgres` runs the tests that take a `location`, or a `club`, on PostgreSQL, and no others.
Those that are about SQLite's file itself, or about no database at all, are marked `sqlite`, and left out.
"""

from functools import partial
from unittest.mock import AsyncMock

import pytest

from bot.model.location import Address
from tests.support.postgres import NoPostgres, Postgres, find_programs


def pytest_addoption(parser):
    parser.addoption(
        "--database", choices=("sqlite", "postgres"), default="sqlite", help="Test the bot on this."
    )


def pytest_configure(config):
    """A run that was asked to use PostgreSQL must not pass by skipping everything."""
    if config.getoption("database") == "postgres":
        try:
            find_programs()
        except NoPostgres as lack:
            raise pytest.UsageError(str(lack)) from None


def pytest_collection_modifyitems(config, items):
    if config.getoption("database") == "postgres":
        config.hook.pytest_deselected(items=[item for item in items if not _runs_on_both(item)])
        items[:] = filter(_runs_on_both, items)


def _runs_on_both(item):
    return "location" in item.fixturenames and not item.get_closest_marker("sqlite")


@pytest.fixture
def location(request, tmp_path):
    """Where an empty database is, for a bot in this process: a file's path, or a server's address."""
    if request.config.getoption("database") == "postgres":
        request.getfixturevalue("quick_postgres")
        return Address(request.getfixturevalue("postgres_url"))
    return tmp_path / "threadtop.db"


@pytest.fixture(scope="session")
def postgres():
    """One cluster for all the tests of this process. A test may leave it stopped."""
    try:
        cluster = Postgres()
    except NoPostgres as lack:
        pytest.skip(str(lack))
    with cluster:
        yield cluster


@pytest.fixture
def postgres_url(postgres, tmp_path, monkeypatch):
    """The address of an empty database, to which nobody is connected. Its backups go under `tmp_path`."""
    monkeypatch.chdir(tmp_path)
    return postgres.empty_database()


@pytest.fixture
def quick_postgres(postgres):
    """Spares the timers, the daily dump, and preparing each statement again when the virtual clock moves."""
    import asyncpg

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("bot.store.postgres.server.STATEMENT_SECONDS", None)
        patch.setattr("bot.store.postgres.liveness._keep_checking", AsyncMock())
        patch.setattr("bot.workers.backups.DailyBackup.start", lambda self: None)
        patch.setattr(asyncpg, "connect", partial(asyncpg.connect, max_cached_statement_lifetime=0))
        yield
