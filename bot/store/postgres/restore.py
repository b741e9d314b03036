"""Putting a dump in the place of a database on a server, in one transaction.

Only its rows are read: our own migrations make the tables. So no statement of the file's is run, and it does
not matter whose it was, in which schema, or whether pg_restore is newer than the server.
"""

import asyncio
import re
import subprocess
from collections.abc import AsyncIterator, Generator, Iterator
from contextlib import closing
from itertools import islice
from pathlib import Path

import asyncpg

from bot.model.errors import StoreError
from bot.model.location import Address
from bot.store import metadata
from bot.store.backups.copier import Summary
from bot.store.backups.folder import dated_name, prepare
from bot.store.postgres import dumps, locks, schema
from bot.store.postgres.connection import Postgres, connected
from bot.store.postgres.errors import not_ours
from bot.store.postgres.migrate import migrations, schema_version
from bot.store.sqlite.errors import explained

_ROWS_AT_ONCE = 500


class Dump:
    """A file in pg_dump's custom format, that holds a Threadtop database which this version can open."""

    def __init__(self, file: Path) -> None:
        self._file = file
        if missing := dumps.missing_program():
            raise StoreError(missing)
        with explained(file):
            if not dumps.is_dump(file):
                raise StoreError(
                    f"{file} is not a dump in pg_dump's custom format. "
                    "A SQLite file goes to PostgreSQL with `threadtop transfer`."
                )
        if fault := dumps.fault_in(file):
            raise StoreError(f"{file} cannot be read ({fault}), so nothing was changed. Try an older backup.")
        if len(schemas := dumps.our_schemas(file)) != 1:
            raise StoreError(f"{file} is not a dump of one Threadtop database.")
        self._schema = schemas[0]
        self.version = int(next(self._rows("threadtop"))["schema_version"])
        if self.version > len(migrations()):
            raise StoreError(f"{file} was written by a newer Threadtop. Upgrade, or try an older backup.")

    def summary(self) -> Summary:
        times = [row["value"] for row in self._rows("facts") if row["name"] == metadata.COPIED_AT]
        times += [row["alive_at"] for row in self._rows("shards")]
        are_open = [row["is_open"] == "t" for row in self._rows("tables")]
        return Summary(max(map(float, times), default=0), len(are_open), sum(are_open))

    def lines(self, table: str) -> Generator[bytes]:
        """The names of its columns, and then each row, in COPY's text format."""
        options = ["--data-only", f"--schema={self._schema}", f"--table={table}", "--file=-"]
        with subprocess.Popen(
            ["pg_restore", *options, self._file.absolute()], stdout=subprocess.PIPE, stderr=subprocess.DEVNULL
        ) as process:
            assert process.stdout
            for line in process.stdout:
                if begins := re.fullmatch(rb"COPY .+ \((.+)\) FROM stdin;\s*", line):
                    yield begins[1].replace(b'"', b"").replace(b", ", b"\t")
                    break
            for line in process.stdout:
                if line.rstrip() == rb"\.":
                    return
                yield line
        raise StoreError(f"{self._file} lacks the rows of `{table}`, so nothing was changed.")

    def _rows(self, table: str) -> Iterator[dict[str, str]]:
        rows = map(_fields, self.lines(table))
        columns = next(rows)
        return (dict(zip(columns, row, strict=True)) for row in rows)


async def check(address: Address, file: Path) -> Summary:
    async with connected(address) as sql:
        await _tables_to_replace(sql)
    return await asyncio.to_thread(lambda: Dump(file).summary())


async def restore(address: Address, file: Path, backups: Path) -> Path | None:
    dump, kept = await asyncio.to_thread(Dump, file), None
    async with connected(address) as sql, locks.arriving(sql):
        if old_tables := await _tables_to_replace(sql):
            kept = await _keep(address, sql, backups)
        try:
            async with sql.transaction():
                if old_tables:
                    await sql.run(f"DROP TABLE {', '.join(old_tables)}")
                await _load(sql, dump)
        except asyncpg.PostgresError as error:
            raise StoreError(
                f"{address} refuses what is in {file} ({type(error).__name__}), so nothing was changed. "
                "Try an empty database, or an older backup."
            ) from None
    return kept


async def _tables_to_replace(sql: Postgres) -> list[str]:
    """They may be those of a newer version."""
    await locks.require_unused(sql)
    if not (names := await schema.tables_in_order(sql)):
        await schema_version(sql)
    elif "threadtop" not in names:
        raise not_ours(sql.location)
    return names


async def _keep(address: Address, sql: Postgres, backups: Path) -> Path:
    dumper = await dumps.Dumper.of(address, sql)
    kept = dated_name(prepare(address, backups), "replaced", dumper.suffix)
    try:
        await asyncio.to_thread(dumper.copy, kept)
    except StoreError as error:
        raise StoreError(
            f"{error} What is there cannot be kept, so nothing was changed. "
            "Mend that, or restore into a new, empty database."
        ) from None
    return kept


async def _load(sql: Postgres, dump: Dump) -> None:
    """At the dump's own schema, so that the version that made it can open it."""
    await sql.run_script("\n".join(migrations()[: dump.version]))
    await sql.run("UPDATE threadtop SET schema_version = ?", dump.version)
    names = await schema.data_tables(sql)
    for name in names:
        with closing(dump.lines(name)) as lines:
            await sql.copy_text_in(name, _fields(next(lines)), _in_lots(lines))
        await schema.reset_counters(sql, name)
    await metadata.put(sql, metadata.RESTORED, metadata.EVERY_TABLE)
    await sql.run(f"ANALYZE {', '.join(names)}")


async def _in_lots(lines: Iterator[bytes]) -> AsyncIterator[bytes]:
    while lot := b"".join(islice(lines, _ROWS_AT_ONCE)):
        yield lot


def _fields(line: bytes) -> list[str]:
    return line.decode().rstrip("\r\n").split("\t")
