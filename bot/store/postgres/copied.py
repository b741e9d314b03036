"""Noticing that a database has been loaded from a dump, whoever made that and however it was loaded.

PostgreSQL notes in each row the transaction that wrote it, as `xmin`. So one fact's value is the id of the
transaction that wrote that fact, and the two differ in every copy.
"""

from bot.store import metadata, stamps
from bot.store.sql import Sql


async def is_copy(sql: Sql) -> bool:
    """Whether it has been loaded since a bot last started on it. It must have our tables."""
    differs = await sql.value("SELECT value != xmin::text FROM facts WHERE name = ?", metadata.WRITTEN_BY)
    if differs is not None:
        return bool(differs)
    # Release 0.2 kept no such fact. It made `threadtop` first, where pg_restore goes by the alphabet. That
    # makes a table's key after its rows, so a heartbeat that is newer than the key is a later bot's.
    return bool(
        await sql.value(
            """SELECT 'threadtop'::regclass::oid > 'facts'::regclass::oid AND NOT EXISTS (
                   SELECT 1 FROM shards s, pg_constraint k
                   WHERE k.conrelid = 'shards'::regclass AND k.contype = 'p' AND age(s.xmin) < age(k.xmin))"""
        )
    )


async def is_restored(sql: Sql) -> bool:
    """Whether it is a backup that no bot has carried on from."""
    return await stamps.is_backup(sql) or await is_copy(sql)


async def mark_original(sql: Sql) -> None:
    await sql.run(
        """INSERT INTO facts VALUES (?, pg_current_xact_id()::xid::text)
           ON CONFLICT (name) DO UPDATE SET value = excluded.value""",
        metadata.WRITTEN_BY,
    )
