"""Advisory locks. PostgreSQL frees a session's as soon as its connection ends, however it ends."""

import asyncio
import zlib
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from bot.model.errors import Barred, StoreError, Unreachable
from bot.model.shards import Shards
from bot.store.sql import Sql

_RETRY_SECONDS = 0.1

# A lock with two keys has one of these for its first. A person's has one key, which is their id.
_SHARD, _COUNT, _NAMED = (int.from_bytes(name, "big") for name in (b"TtSh", b"TtCo", b"TtNa"))
_HELD = """FROM pg_locks WHERE locktype = 'advisory' AND objsubid = 2 AND granted AND classid = ?
           AND database = (SELECT oid FROM pg_database WHERE datname = current_database())"""


async def lock_person(sql: Sql, user: int) -> None:
    await sql.run("SELECT pg_advisory_xact_lock(?)", user)


async def wait_for(sql: Sql, name: str) -> None:
    """Take the lock of that name, however long another process has it."""
    # One long statement could not be told from a link that has died.
    while not await sql.value("SELECT pg_try_advisory_lock(?, ?)", _NAMED, _key(name)):  # noqa: ASYNC110
        await asyncio.sleep(_RETRY_SECONDS)


@asynccontextmanager
async def arriving(sql: Sql) -> AsyncIterator[None]:
    """Processes take their shards and migrate one at a time. If the block raises, close the connection."""
    await wait_for(sql, "arriving")
    yield
    await sql.run("SELECT pg_advisory_unlock(?, ?)", _NAMED, _key("arriving"))


async def take_shards(sql: Sql, shards: Shards) -> None:
    """It waits a moment for each, since the process that it replaces may have only just died."""
    for count in await counts_in_use(sql):
        if count != shards.count:
            complaint = (
                f"Another Threadtop is running on {sql.location} with a count of {count} shards, and this "
                f"one has {shards.count}. Give each `--shards` with the same count, or stop the others first."
            )
            await _take(sql, _COUNT, count, complaint)
            await sql.run("SELECT pg_advisory_unlock(?, ?)", _COUNT, count)
    for number in sorted(shards.numbers):
        complaint = (
            f"Another Threadtop is already running shard {number} of {shards.count} on {sql.location}. "
            "Stop that one first, or give this one other `--shards`."
        )
        await _take(sql, _SHARD, number, complaint)
    await sql.run("SELECT pg_advisory_lock_shared(?, ?)", _COUNT, shards.count)


async def counts_in_use(sql: Sql) -> list[int]:
    """How many shards the other processes say that there are. With none running, it is empty."""
    return await sql.column(f"SELECT DISTINCT objid {_HELD} AND pid != pg_backend_pid()", _COUNT)


async def require_unused(sql: Sql) -> None:
    if await counts_in_use(sql):
        raise StoreError(f"A Threadtop is running on {sql.location}. Stop every process first.")


async def running_shards(sql: Sql) -> list[int]:
    return await sql.column(f"SELECT objid {_HELD} ORDER BY objid", _SHARD)


async def _take(sql: Sql, kind: int, number: int, complaint: str) -> None:
    try:
        await sql.run("SELECT pg_advisory_lock(?, ?)", kind, number)
    except Unreachable:
        raise
    except StoreError:
        raise Barred(complaint) from None


def _key(name: str) -> int:
    return zlib.crc32(name.encode()) >> 1
