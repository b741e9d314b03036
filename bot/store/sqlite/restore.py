"""Putting a backup in the file's place."""

import asyncio
import shutil
import sqlite3
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, closing
from pathlib import Path

from bot.model.errors import StoreError
from bot.store import stamps, tables
from bot.store.backups.copier import Summary, partial_for
from bot.store.backups.folder import dated_name, prepare
from bot.store.sqlite import header, old_log
from bot.store.sqlite.backups import FileCopier, is_sound, passing_over_damage, write_stamped
from bot.store.sqlite.connection import connected, uri
from bot.store.sqlite.errors import explained, not_ours
from bot.store.sqlite.file import sole_use
from bot.store.sqlite.migrate import apply_missing, migrations


async def check(database: Path, file: Path) -> Summary:
    with sole_use(database):
        async with _staged(database, file) as staged, connected(staged, "rw") as sql:
            await apply_missing(sql)
            return Summary(await stamps.last_known_time(sql), *await tables.count(sql))


async def restore(database: Path, file: Path, backups: Path) -> Path | None:
    with sole_use(database):
        async with _staged(database, file) as staged:
            return await asyncio.to_thread(_replace, database, staged, backups)


@asynccontextmanager
async def _staged(database: Path, file: Path) -> AsyncIterator[Path]:
    """A checked and stamped copy of the file, beside the database."""
    with explained(database), partial_for(old_log.beside(database, "")) as staged:
        await asyncio.to_thread(_stage, database, file, staged)
        yield staged


def _stage(database: Path, file: Path, staged: Path) -> None:
    if database.exists() and database.samefile(file):
        raise StoreError(f"{file} is the database itself. Name one of its backups.")
    if header.is_another_programs(database):
        raise not_ours(database)
    if not header.is_ours(file):
        raise StoreError(f"{file} is not a copy of a Threadtop file. A dump can only go back to PostgreSQL.")
    has_log = header.has_been_run(file) and old_log.beside(file, "-wal").exists()
    is_whole = False
    with passing_over_damage():
        # Read as immutable, a file gets nothing written beside it, and may be on a read-only drive.
        write_stamped(uri(file, "ro" if has_log else "ro&immutable=1"), staged, None)
        is_whole = is_sound(staged)
    if not is_whole:
        raise StoreError(f"{file} is damaged, so nothing was changed. Try an older backup.")
    with closing(sqlite3.connect(staged)) as copy:
        if copy.execute("PRAGMA user_version").fetchone()[0] > len(migrations()):
            raise StoreError(f"{file} was written by a newer Threadtop. Upgrade, or try an older backup.")


def _replace(database: Path, staged: Path, backups: Path) -> Path | None:
    kept = _keep(database, backups)
    staged.replace(database.resolve())
    # Until the next step the file is a backup, so a crash here leaves a log that is known to be old.
    for ending in ("-wal", "-shm"):
        old_log.beside(database, ending).unlink(missing_ok=True)
    with closing(sqlite3.connect(database)) as connection:
        connection.execute("PRAGMA journal_mode = WAL")
    return kept


def _keep(database: Path, backups: Path) -> Path | None:
    """As a backup or, if SQLite cannot read it, byte for byte."""
    files = {ending: old_log.beside(database, ending) for ending in ("", "-wal")}
    if not (files := {ending: path for ending, path in files.items() if path.exists()}):
        return None
    kept = dated_name(prepare(database, backups), "replaced", FileCopier.suffix)
    with explained(kept):
        if header.is_ours(database):
            with partial_for(kept) as partial, passing_over_damage():
                FileCopier(database).write(partial)
                return partial.replace(kept)
        for ending, path in files.items():
            with partial_for(kept) as partial:
                shutil.copyfile(path, partial)
                partial.replace(f"{kept}{ending}")
    return kept if "" in files else Path(f"{kept}-wal")
