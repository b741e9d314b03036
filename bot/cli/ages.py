"""Saying how old a backup is."""

import time
from datetime import UTC, datetime, timedelta

from babel.dates import format_timedelta


def time_and_age(moment: float) -> str:
    """Such as "2026-01-07 00:00 UTC, 3 days ago"."""
    since = timedelta(seconds=moment - time.time())
    age = format_timedelta(since, threshold=2, add_direction=True, locale="en")
    return f"{datetime.fromtimestamp(moment, UTC):%Y-%m-%d %H:%M} UTC, {age}"
