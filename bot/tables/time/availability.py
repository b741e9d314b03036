"""Whether a person may be disturbed."""

from datetime import UTC, datetime, timedelta, tzinfo
from zoneinfo import ZoneInfo

from bot.model.people import Profile


def is_away(profile: Profile, now: float) -> bool:
    return profile.away_until is not None and now < profile.away_until


def is_quiet(profile: Profile, now: float) -> bool:
    return end_of_quiet(profile, now) > now


def free_at(profile: Profile, now: float) -> float:
    """When the person is next neither away nor in their quiet hours."""
    return end_of_quiet(profile, max(now, profile.away_until or now))


def end_of_quiet(profile: Profile, when: float) -> float:
    """That moment or, if it falls in the person's quiet hours, their end."""
    if profile.quiet is None:
        return when
    start, end = profile.quiet
    local = local_time(profile, when)
    minute, day = local.hour * 60 + local.minute, 24 * 60
    if (minute - start) % day >= (end - start) % day:
        return when
    # Adding to a local time follows the clock on the wall, so the night the clocks change ends on time.
    morning = local.replace(second=0, microsecond=0) + timedelta(minutes=(end - minute) % day)
    return morning.replace(fold=local.fold).timestamp()


def local_time(profile: Profile, when: float) -> datetime:
    return datetime.fromtimestamp(when, zone_called(profile.zone))


def zone_called(name: str | None) -> tzinfo:
    """A zone is stored as its IANA name, or as an offset such as `UTC+05:30`."""
    if name is None:
        return UTC
    if name.startswith(("UTC+", "UTC-")):
        return datetime.strptime(name, "UTC%z").tzinfo or UTC
    return ZoneInfo(name)
