"""When each shard was last known to be alive, and the downtime that its servers are owed."""

from collections.abc import Mapping

from msgspec.structs import astuple

from bot.model.shards import Heartbeat, Shards
from bot.store.sql import Sql, among


async def load(sql: Sql, shards: Shards) -> dict[int, Heartbeat]:
    """By shard. A new database has none."""
    return await _stored(sql, f"count = ? AND {among(shards, 'number << 22')}", shards.count)


async def save(sql: Sql, number: int, count: int, beat: Heartbeat) -> None:
    await sql.run(
        """INSERT INTO shards (number, count, alive_at, is_online, doubt, was_set_back)
           VALUES (?, ?, ?, ?, ?, ?)
           ON CONFLICT (number) DO UPDATE SET alive_at = excluded.alive_at, is_online = excluded.is_online,
               doubt = excluded.doubt, was_set_back = excluded.was_set_back""",
        *(number, count, *astuple(beat)),
    )


async def add_downtime(sql: Sql, count: int, losses: Mapping[int, float]) -> None:
    """Credit each shard's seconds to its servers."""
    if shards := [shard for shard, seconds in losses.items() if seconds]:
        await sql.lock_servers(
            f"SELECT id FROM servers WHERE {among(Shards(frozenset(shards), count), 'id')}"
        )
    for shard in shards:
        statement = "UPDATE servers SET downtime = downtime + ? WHERE (id >> 22) % ? = ?"
        await sql.run(statement, losses[shard], count, shard)


async def recount(sql: Sql, count: int) -> None:
    """Go over to that many shards. No process may be running with another count.

    Each old shard is given its downtime up to the last that stopped, and the new ones count on from there.
    """
    old_count = await sql.value("SELECT count FROM shards WHERE count != ?", count)
    if old_count is None:
        return
    old = await _stored(sql, "TRUE")
    carried = Heartbeat(
        alive_at=max(beat.alive_at for beat in old.values()),
        doubt=max(beat.doubt for beat in old.values()),
        was_set_back=any(beat.was_set_back for beat in old.values()),
    )
    await add_downtime(sql, old_count, {n: carried.alive_at - beat.alive_at for n, beat in old.items()})
    await sql.run("DELETE FROM shards")
    for number in range(count):
        await save(sql, number, count, carried)


async def _stored(sql: Sql, condition: str, *values: object) -> dict[int, Heartbeat]:
    rows = await sql.run(
        f"SELECT number, alive_at, is_online, doubt, was_set_back FROM shards WHERE {condition}", *values
    )
    return {n: Heartbeat(at, bool(online), doubt, bool(set_back)) for n, at, online, doubt, set_back in rows}
