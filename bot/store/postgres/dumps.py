"""Copies of a database on a server, which pg_dump writes and pg_restore reads."""

import asyncio
import re
import shutil
import subprocess
from collections.abc import Mapping
from pathlib import Path
from threading import Event

from bot.model.errors import StoreError
from bot.model.location import Address
from bot.store import metadata
from bot.store.backups.copier import Copier
from bot.store.postgres import copied
from bot.store.postgres.parameters import for_libpq
from bot.store.sql import Sql

_LOOK_SECONDS = 0.2
_INSTALL = "Install PostgreSQL's client programs (postgresql-client on Debian)"


class Dumper(Copier):
    suffix = ".dump"
    location: Address

    def __init__(self, address: Address, schema: str, lack: str | None, stop: Event | None) -> None:
        super().__init__(address, stop)
        self._schema = schema
        self.lack = lack
        """Why no dump can be made on this machine."""

    @classmethod
    async def of(cls, address: Address, sql: Sql, stop: Event | None = None) -> "Dumper":
        [(schema, version)] = await sql.run(
            "SELECT quote_ident(current_schema()), current_setting('server_version_num')::int / 10000"
        )
        return cls(address, schema, await asyncio.to_thread(_lack, version), stop)

    def write(self, target: Path) -> None:
        if self.lack:
            raise StoreError(self.lack)
        # A host may keep schemas of its own in the database, which this user cannot read.
        options = ["--format=custom", f"--table={self._schema}.*", "--no-password", "--lock-wait-timeout=60s"]
        with for_libpq(self.location) as (url, environment):
            complaint = _run(
                ["pg_dump", *options, f"--file={target}", f"--dbname={url}"], self.stop, environment
            )
        if complaint:
            raise StoreError(f"{self.location} could not be dumped. {complaint}")

    def is_sound(self, copy: Path) -> bool:
        return not self.lack and not fault_in(copy, self.stop)

    def is_backup(self, file: Path) -> bool:
        return not self.lack and is_dump(file) and bool(our_schemas(file))

    def expected_size(self, earlier: list[Path]) -> int:
        return max((path.stat().st_size for path in earlier), default=0)

    def require_sound_database(self) -> None:
        """Only a dump would show it."""


async def note_time(sql: Sql, now: float) -> None:
    """Before a dump, which cannot be stamped afterwards. The copy of a copy is as old as that."""
    if not await copied.is_restored(sql):
        await metadata.put(sql, metadata.COPIED_AT, str(now))


def is_dump(file: Path) -> bool:
    with file.open("rb") as opened:
        return opened.read(5) == b"PGDMP"


def fault_in(dump: Path, stop: Event | None = None) -> str:
    """Empty if all of it can be read."""
    return _run(["pg_restore", "--file=-", dump.absolute()], stop)


def our_schemas(dump: Path) -> list[str]:
    """Those in which it has Threadtop's tables."""
    listing = subprocess.run(["pg_restore", "--list", dump.absolute()], capture_output=True)
    return re.findall(r" TABLE DATA (.+) threadtop ", listing.stdout.decode(errors="replace"))


def missing_program() -> str | None:
    missing = [name for name in ("pg_dump", "pg_restore") if not shutil.which(name)]
    return f"{missing[0]} is not on the PATH. {_INSTALL}." if missing else None


def _lack(server_version: int) -> str | None:
    if missing := missing_program():
        return missing
    # Debian's stand-in is there, and fails, when no client is installed.
    found = re.search(rb"\) (\d+)", subprocess.run(["pg_dump", "--version"], capture_output=True).stdout)
    if not found or int(found[1]) < server_version:
        return f"pg_dump must be of the server's version, {server_version}, or later. {_INSTALL}."
    return None


def _run(command: list[str | Path], stop: Event | None, environment: Mapping[str, str] | None = None) -> str:
    """Empty if the program succeeds. Otherwise its first complaint, since later lines may quote a row."""
    with subprocess.Popen(
        command,
        env=environment,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.PIPE,
        # Ctrl-C reaches it through `stop`, and so is not taken for a fault in the dump.
        start_new_session=stop is not None,
    ) as process:
        while True:
            try:
                _, errors = process.communicate(timeout=_LOOK_SECONDS)
                break
            except subprocess.TimeoutExpired:
                if stop and stop.is_set():
                    process.kill()
                    raise StoreError(f"{command[0]} was cut short.") from None
    if not process.returncode:
        return ""
    return errors.decode(errors="replace").strip().partition("\n")[0] or f"{command[0]} failed."
