"""When a lobby calls its host, lets anyone start it, starts by itself, and closes."""

from collections.abc import Mapping

from bot.model.people import Profile
from bot.tables.game import Game
from bot.tables.time.availability import free_at
from bot.tables.time.pace import DAY, HOUR, LOBBY_LIFE, MINUTE, PACES

_JUST_ACTED = 2 * MINUTE
_OFFER_BEFORE_CLOSING = DAY
_RETRY_AFTER = HOUR


def has_enough(game: Game) -> bool:
    """Whether it is a lobby that can start. A host who is alone is still waiting for somebody."""
    table = game.table
    return table.status == "lobby" and len(table.people) > 1 and len(table.seats) >= game.rules.players[0]


def waits_for(game: Game, user: int) -> bool:
    return game.table.host == user and has_enough(game)


def update(game: Game, now: float) -> None:
    """Start, keep or stop the countdown, to suit who is seated and whose seats are held."""
    table, countdown = game.table, game.table.countdown
    if not has_enough(game):
        countdown.since = countdown.failed_at = None
        return
    if table.awaited and now < (table.guests.held_until or now):
        countdown.since = table.guests.held_until
    else:
        countdown.since = min(countdown.since or now, now)
    if countdown.host_acted_at is not None and abs(now - countdown.host_acted_at) < _JUST_ACTED:
        countdown.host_knows = True


def anyone_may_start_at(game: Game) -> float | None:
    since = game.table.countdown.since
    return since and since + PACES[game.table.pace].hosts_lead


def starts_once_answered(game: Game) -> bool:
    return bool(game.table.guests.invited) and not game.table.countdown.settings_opened


def starts_at(game: Game) -> float | None:
    """None while only Start, or a full table, would start it."""
    table, countdown = game.table, game.table.countdown
    wait = None if countdown.size_chosen else PACES[table.pace].starts_after
    if starts_once_answered(game) and not table.awaited:
        wait = 0
    if countdown.since is None or wait is None:
        return None
    return max(countdown.since + wait, (countdown.failed_at or 0) + _RETRY_AFTER)


def closes_at(game: Game) -> float:
    return game.table.touched_at + LOBBY_LIFE


def computers_wanted(game: Game) -> int:
    """How many would take the place of the people who have not come."""
    table = game.table
    seats = table.size if table.countdown.size_chosen else min(max(game.rules.players[0], 2), table.size)
    return max(seats - len(table.seats), 0)


def ready_call_at(game: Game, profiles: Mapping[int, Profile], now: float) -> float | None:
    """When the host is to hear that there are enough players."""
    is_owed = has_enough(game) and not game.table.countdown.host_knows
    return _when_host_is_free(game, profiles, now) if is_owed else None


def closing_call_at(game: Game, profiles: Mapping[int, Profile], now: float) -> float | None:
    """When the host is to hear that it is about to close for want of players."""
    if game.table.countdown.closing_told or (has_enough(game) and not computers_wanted(game)):
        return None
    return _when_host_is_free(game, profiles, max(now, closes_at(game) - _OFFER_BEFORE_CLOSING))


def next_alarm(game: Game, profiles: Mapping[int, Profile], now: float) -> float:
    calls = ready_call_at(game, profiles, now), closing_call_at(game, profiles, now)
    times = closes_at(game), starts_at(game), _last_look_at(game, now), *calls
    return min(time for time in times if time is not None)


def _last_look_at(game: Game, now: float) -> float | None:
    """Any alarm edits the lobby, and so closes one whose message was deleted, before it starts unseen."""
    start = starts_at(game)
    return start - MINUTE if start is not None and now < start - MINUTE else None


def _when_host_is_free(game: Game, profiles: Mapping[int, Profile], earliest: float) -> float | None:
    host = game.table.host
    return free_at(profiles[host], earliest) if host is not None and host in profiles else None
