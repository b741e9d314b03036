"""The stamp by which a bot knows that its database is a restored backup, and when that was made."""

import msgspec

from bot.store import metadata
from bot.store.sql import Sql, as_json


class Stamp(msgspec.Struct, frozen=True):
    made_at: float
    """For a copy that was not stamped with its time, this is up to an hour early, and never late."""
    games: list[str] | None = None
    """Those that were running, if the copy is one that release 0.1 can play on without noticing the stamp."""


async def is_backup(sql: Sql) -> bool:
    """It stays one until `resume` has seen to the tables."""
    return await metadata.get(sql, metadata.RESTORED) == metadata.EVERY_TABLE


async def load(sql: Sql) -> Stamp | None:
    if not await is_backup(sql):
        return None
    if stored := await metadata.get(sql, metadata.STAMP):
        return msgspec.json.decode(stored, type=Stamp)
    return Stamp(await last_known_time(sql))


async def settle(sql: Sql, *, moved: bool = False) -> None:
    """Before any heartbeat, write down a backup's time. Drop a stamp that is spent.

    With `moved`, the copy was made after its bot had stopped for good, so nothing has been undone.
    """
    if moved and await is_backup(sql):
        await metadata.put(sql, metadata.RESTORED, "")
    if stamp := await load(sql):
        await metadata.put(sql, metadata.STAMP, as_json(stamp))
    else:
        await sql.run("DELETE FROM facts WHERE name = ?", metadata.STAMP)


async def last_known_time(sql: Sql) -> float:
    """The latest heartbeat, or the start of the latest copy."""
    copied_at = float(await metadata.get(sql, metadata.COPIED_AT) or 0)
    return max([copied_at, *await sql.column("SELECT alive_at FROM shards")])
