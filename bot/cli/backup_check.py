"""What `threadtop doctor` finds of the backups."""

import asyncio
import time
from collections.abc import Iterator
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from pathlib import Path

from babel.dates import format_timedelta

from bot.cli.findings import Finding, Severity
from bot.model.errors import StoreError
from bot.model.location import Location
from bot.store.backups.folder import copies_in, require_usable
from bot.store.backups.operations import missing_tool

_STALE_SECONDS = 2 * 24 * 3600


def check_backups(location: Location, folder: Path) -> Iterator[Finding]:
    try:
        require_usable(location, folder)
    except StoreError as error:
        yield Finding(Severity.FAIL, "backups", f"Nothing is backed up: {error}")
        return
    lack = None
    # The line on the database says why it cannot be asked.
    with suppress(StoreError):
        lack = asyncio.run(missing_tool(location))
    if lack:
        yield Finding(Severity.NOTE, "backups", f"Nothing is backed up: {lack}")
    if copies := [copy for copy in copies_in(folder) if copy.is_backup]:
        newest = max(copies, key=lambda copy: copy.written_at)
        text = f"The newest is {newest.path}, from {time_and_age(newest.written_at)}."
        if time.time() - newest.written_at < _STALE_SECONDS:
            yield Finding(Severity.OK, "backups", text)
        else:
            yield Finding(Severity.NOTE, "backups", f"{text} If the bot has run since, its log says why.")
    elif not lack:
        yield Finding(
            Severity.OK, "backups", f"None yet. While it runs, the bot makes one a day in {folder}."
        )


def time_and_age(moment: float) -> str:
    """Such as "2026-01-07 00:00 UTC, 3 days ago"."""
    since = timedelta(seconds=moment - time.time())
    age = format_timedelta(since, threshold=2, add_direction=True, locale="en")
    return f"{datetime.fromtimestamp(moment, UTC):%Y-%m-%d %H:%M} UTC, {age}"
