"""The throwaway cluster does what the tests of the store rely on."""

import pytest

asyncpg = pytest.importorskip("asyncpg")


async def test_a_database_is_emptied_of_its_tables_connections_and_locks(postgres, postgres_url):
    earlier = await asyncpg.connect(postgres_url)
    await earlier.execute("CREATE TABLE notes (text TEXT); SELECT pg_advisory_lock(1)")
    later = await asyncpg.connect(postgres.empty_database())
    assert await later.fetchval("SELECT pg_try_advisory_lock(1)")
    await later.execute("CREATE TABLE notes (text TEXT)")
    await later.close()
    earlier.terminate()


async def test_what_was_committed_outlives_a_crash(postgres, postgres_url):
    before = await asyncpg.connect(postgres_url)
    await before.execute("CREATE TABLE notes AS SELECT 'kept' AS text")
    postgres.crash()
    before.terminate()
    with pytest.raises(ConnectionRefusedError):
        await asyncpg.connect(postgres_url)
    postgres.start()
    assert postgres.run("SELECT text FROM notes", database="threadtop") == ["kept"]
    assert "automatic recovery" in postgres.log


async def test_the_password_is_needed(postgres, postgres_url):
    with pytest.raises(asyncpg.InvalidPasswordError):
        await asyncpg.connect(postgres_url.replace(postgres.password, "wrong"))
