"""The fixtures that give a test a database."""

import pytest

from tests.support.postgres import NoPostgres, Postgres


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
def postgres_url(postgres):
    """The address of an empty database, to which nobody is connected."""
    return postgres.empty_database()
