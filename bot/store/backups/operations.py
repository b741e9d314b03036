"""`backup` and `restore`, for whichever kind of database it is."""

import asyncio
import os
from contextlib import suppress
from pathlib import Path

from bot.model.erasure import Erasure
from bot.model.errors import StoreError
from bot.model.location import Location
from bot.store import erasures
from bot.store.backups import erasure_list
from bot.store.backups.copier import Copier, Summary
from bot.store.backups.folder import dated_name, prepare, require_usable
from bot.store.opening import at_todays_schema, looking_into, require_driver
from bot.store.sqlite import header
from bot.store.sqlite import restore as file_restore
from bot.store.sqlite.backups import FileCopier
from bot.store.sqlite.errors import explained
from bot.store.sqlite.old_log import beside


async def backup(location: Location, target: Path, now: float | None = None, *, force: bool = False) -> Path:
    """Write a checked copy to the target or, if that is a folder, to a dated file in it. Returns the file."""
    copier: Copier
    async with looking_into(location) as sql:
        if sql is None:
            raise StoreError(f"There is no database at {location}. Check THREADTOP_DATABASE.")
        if isinstance(location, Path):
            copier = FileCopier(location, now)
        else:
            from bot.store.postgres import dumps

            copier = await dumps.Dumper.of(location, sql)
            if copier.lack:
                raise StoreError(copier.lack)
            if now:
                await dumps.note_time(sql, now)
    return await asyncio.to_thread(_write, copier, target, force)


def _write(copier: Copier, target: Path, force: bool) -> Path:
    with explained(target):
        if target.is_dir():
            target = dated_name(target, "threadtop", copier.suffix)
        elif not target.parent.is_dir():
            raise StoreError(f"There is no folder {target.parent}. Mount or make it first.")
        elif target.exists():
            _require_replaceable(copier, target, force)
    copier.copy(target)
    return target


def _require_replaceable(copier: Copier, file: Path, force: bool) -> None:
    database = copier.location
    if isinstance(database, Path) and file.resolve() in [
        beside(database, end) for end in ("", "-wal", "-shm")
    ]:
        raise StoreError(f"{file} is the database itself. Give the copy another name.")
    if header.has_been_run(file) or not file.is_file():
        what = "a database that a bot has run on" if file.is_file() else "not a plain file"
        raise StoreError(f"{file} is {what}, and not a backup. Choose another name.")
    if not (force or os.path.getsize(file) == 0 or copier.is_backup(file)):
        raise StoreError(f"{file} exists and is not a backup. Choose another name, or add --force.")


async def check_restore(location: Location, file: Path, backups: Path) -> Summary:
    """Refuse whatever `restore` would, as far as can be told without changing anything."""
    require_usable(location, backups)
    if isinstance(location, Path):
        return await file_restore.check(location, file)
    require_driver()
    from bot.store.postgres import restore

    return await restore.check(location, file)


async def known_erasures(location: Location, file: Path, backups: Path) -> set[Erasure]:
    """Those listed with the backups, beside that one, and in whatever can be read of the database."""
    known = erasure_list.read(backups) | erasure_list.read(file.parent)
    with suppress(StoreError):
        async with looking_into(location) as sql:
            if sql:
                async with at_todays_schema(sql) as today:
                    known |= await erasures.load(today)
    return known


async def restore(location: Location, file: Path, backups: Path) -> Path | None:
    """Returns where the database that was replaced is kept. If it raises, the database is as it was."""
    if known := await known_erasures(location, file, backups):
        erasure_list.extend(prepare(location, backups), known)
    if isinstance(location, Path):
        return await file_restore.restore(location, file, backups)
    require_driver()
    from bot.store.postgres import restore

    return await restore.restore(location, file, backups)


async def missing_tool(location: Location) -> str | None:
    """What this machine lacks to copy that database. Raises `StoreError` if its server cannot be asked."""
    if isinstance(location, Path):
        return None
    require_driver()
    from bot.store.postgres import connection, dumps

    async with connection.connected(location) as sql:
        return (await dumps.Dumper.of(location, sql)).lack
