"""What `threadtop doctor` finds in the database."""

import asyncio
from collections.abc import Iterator
from contextlib import suppress

from bot.cli.findings import Finding, Severity
from bot.model.errors import StoreError, Unreachable
from bot.model.location import Location
from bot.store.arrival import Arrival, ServerIds
from bot.store.opening import at_todays_schema, examine, is_backup, looking_into
from bot.tables.inspection import Damage, unreadable_rows

_IS_A_BACKUP = (
    "It is a backup. At the next start every unfinished table is posted afresh, "
    "and running games that use chance become unrated. If it was only moved, start with `run --moved`."
)
_KEPT_WHOLE = "It is kept whole, and tried again at each start and, unless its game has a bug, every hour."


def check_database(
    location: Location, application: int | None = None, its_servers: ServerIds | None = None
) -> Iterator[Finding]:
    """It changes nothing, so the database may still be of an older schema."""
    try:
        yield Finding(Severity.OK, "database", asyncio.run(examine(location)))
    except Unreachable as error:
        yield Finding(Severity.FAIL, "database", str(error))
        return
    except StoreError as error:
        yield Finding(Severity.FAIL, "database", str(error))
    # What is wrong with one that cannot be read has just been said, and a damaged one may tell more.
    with suppress(StoreError):
        yield from asyncio.run(_contents(location, Arrival(application, its_servers)))


async def _contents(location: Location, arrival: Arrival) -> list[Finding]:
    findings = []
    async with looking_into(location) as sql:
        if sql is None:
            return []
        try:
            await arrival.require_owner(sql)
        except StoreError as error:
            findings.append(Finding(Severity.FAIL, "database", str(error)))
        if await is_backup(sql):
            findings.append(Finding(Severity.NOTE, "database", _IS_A_BACKUP))
        try:
            async with at_todays_schema(sql) as today:
                findings += map(_described, await unreadable_rows(today))
        except StoreError as error:
            findings.append(Finding(Severity.NOTE, "database", f"Its games were not checked. {error}"))
    return findings


def _described(row: Damage) -> Finding:
    if row.what.startswith("Table"):
        return Finding(
            Severity.NOTE, "database", f"{row.what} is set aside, because {row.reason}. {_KEPT_WHOLE}"
        )
    return Finding(Severity.NOTE, "database", f"{row.what}: {row.reason}.")
