"""The stamp by which a bot knows that its database is a restored backup, and when that was made."""

import msgspec

from bot.store import metadata
from bot.store.sql import Sql, as_json


class Stamp(msgspec.Struct, frozen=True):
    made_at: float
    """For a copy that was not stamped with its time, this is up to an hour early, and never late."""
    games: list[str] | None = None
    """Those that were running, if the copy is one that release 0.1 can play on without noticing the stamp."""


async def load(sql: Sql) -> Stamp | None:
    """None unless the database is a backup. It stays so until `resume` has seen to the tables."""
    if await metadata.get(sql, metadata.RESTORED) != metadata.EVERY_TABLE:
        return None
    if stored := await metadata.get(sql, metadata.STAMP):
        return msgspec.json.decode(stored, type=Stamp)
    return Stamp(await last_known_time(sql))


async def settle(sql: Sql, *, moved: bool = False) -> None:
    """Before any heartbeat, write down a backup's time. Drop a stamp that is spent.

    With `moved`, the copy was made after its bot had stopped for good, so nothing has been undone.
    """
    if moved and await load(sql):
        await metadata.put(sql, metadata.RESTORED, "")
    if stamp := await load(sql):
        await metadata.put(sql, metadata.STAMP, as_json(stamp))
    else:
        await sql.run("DELETE FROM facts WHERE name = ?", metadata.STAMP)


async def last_known_time(sql: Sql) -> float:
    """The latest heartbeat, or the start of the latest copy. It works on every schema."""
    times = [await metadata.get(sql, name) for name in (metadata.COPIED_AT, "alive_at")]
    if sql.dialect == "postgres" or await sql.run("SELECT 1 FROM sqlite_master WHERE name = 'shards'"):
        times += await sql.column("SELECT alive_at FROM shards")
    return max(float(time or 0) for time in times)
