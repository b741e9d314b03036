"""Moving everything from a file to a server, in one transaction that is checked before it is committed."""

from collections.abc import Callable, Iterable, Sequence
from hashlib import blake2b
from pathlib import Path
from typing import Any

import asyncpg

from bot.model.errors import StoreError
from bot.model.location import Address
from bot.store.postgres import connection, locks, schema
from bot.store.postgres.connection import Postgres
from bot.store.postgres.migrate import migrate, schema_version
from bot.store.sqlite import export
from bot.store.sqlite.connection import Sqlite

Progress = Callable[[int, int], None]
"""Is told how many steps are done, and how many there are. Each row is one to copy and one to check."""

# What a bot leaves that was started there once, and never played.
_NO_ONES_DATA = ("erasures", "facts", "shards")


async def transfer(source: Path, target: Address, progress: Progress) -> dict[str, int]:
    """Returns how many rows each SQL table has. The file is not changed, nor is the server if this raises."""
    async with export.at_rest(source) as file, connection.connected(target) as server, locks.arriving(server):
        await schema_version(server)
        await locks.require_unused(server)
        async with server.transaction():
            await migrate(server)
            names = await schema.data_tables(server)
            await _require_empty(server, names)
            counts = {name: await file.value(f"SELECT count(*) FROM {name}") for name in names}
            done, total = 0, 2 * sum(counts.values())

            def advance(steps: int) -> None:
                nonlocal done
                done += steps
                progress(done, total)

            for name in names:
                await _move(file, server, name, counts[name], advance)
            await server.run(f"ANALYZE {', '.join(names)}")
    return counts


async def _require_empty(server: Postgres, names: Sequence[str]) -> None:
    for name in names:
        if name in _NO_ONES_DATA:
            await server.run(f"DELETE FROM {name}")
        elif await server.run(f"SELECT 1 FROM {name} LIMIT 1"):
            raise StoreError(f"{server.location} is not empty. Make a new database with `createdb`.")


async def _move(
    file: Sqlite, server: Postgres, table: str, count: int, advance: Callable[[int], None]
) -> None:
    described = await server.run(
        """SELECT column_name, data_type FROM information_schema.columns
           WHERE table_schema = current_schema() AND table_name = ? ORDER BY ordinal_position""",
        table,
    )
    columns, converters = [name for name, _ in described], [_CONVERTERS[kind] for _, kind in described]
    sent = 0
    try:
        async for rows in export.rows_of(file, table, columns):
            records = [_converted(row, converters) for row in rows]
            await server.copy_in(table, columns, records)
            sent += _checksum(records)
            advance(len(rows))
    except (ValueError, asyncpg.IntegrityConstraintViolationError):
        raise StoreError(
            f"A row of `{table}` in the file is too garbled to store, so nothing was moved. Move a backup."
        ) from None
    found = arrived = 0
    await server.run(f"DECLARE moved_{table} CURSOR FOR SELECT {', '.join(columns)} FROM {table}")
    while rows := await server.run(f"FETCH 2000 FROM moved_{table}"):
        found, arrived = found + len(rows), arrived + _checksum(rows)
        advance(len(rows))
    await server.run(f"CLOSE moved_{table}")
    if (found, arrived) != (count, sent):
        raise StoreError(f"`{table}` reads back from {server.location} changed, so nothing was moved.")
    await schema.reset_counters(server, table)


def _converted(row: Sequence[Any], converters: Sequence[Callable[[Any], object]]) -> tuple[object, ...]:
    return tuple(None if value is None else to(value) for value, to in zip(row, converters, strict=True))


def _checksum(rows: Iterable[tuple[object, ...]]) -> int:
    """The same in any order."""
    return sum(int.from_bytes(blake2b(repr(row).encode(), digest_size=16).digest()) for row in rows)


def _as_bytes(value: object) -> bytes:
    return value if isinstance(value, bytes) else str(value).encode(errors="surrogateescape")


def _as_text(value: object) -> str:
    """Garbled bytes, which PostgreSQL's text cannot hold, are spelt out. Such a row stays set aside."""
    return _as_bytes(value).decode(errors="backslashreplace").replace("\0", r"\x00")


_CONVERTERS: dict[str, Callable[[Any], object]] = {
    "text": _as_text,
    "bytea": _as_bytes,
    "bigint": int,
    "double precision": float,
    "boolean": bool,
}
