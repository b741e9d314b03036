"""When a turn's clock runs, and when its table next needs attention."""

from collections.abc import Mapping

from bot.model.people import Profile
from bot.model.table import Clock, Table
from bot.tables.game import Game
from bot.tables.time import allowances, countdown
from bot.tables.time.availability import end_of_quiet, free_at, is_away
from bot.tables.time.pace import DORMANT_AFTER, LONGEST_PUT_OFF, PACES

Profiles = Mapping[int, Profile]


def restart(table: Table, *, announced: bool = False) -> None:
    """Give the turn its whole time. The votes on its seat fall."""
    table.clock = Clock(since=table.shown, left=PACES[table.pace].allowance, announced=announced)


def suit_new_pace(table: Table) -> None:
    """Give the turn the new pace's whole time. A turn that is overdue stays so."""
    clock = table.clock
    clock.due, clock.left, clock.rounds = None, PACES[table.pace].allowance, 0
    clock.reminded = clock.in_reserve = False


def remind(table: Table) -> None:
    """However late the reminder is, the whole of its warning is still to run once it has been posted."""
    pace, clock = PACES[table.pace], table.clock
    clock.due, clock.left = None, pace.warning or pace.allowance
    clock.reminded, clock.reminding = pace.warning is not None, True
    clock.rounds += pace.warning is None


def fall_asleep(table: Table) -> None:
    """Even with no time limit, whoever wakes the game can then get a substitute for a vanished player."""
    table.dormant = table.clock.overdue = True
    table.clock.was_in_time = False


def cover(table: Table, seat_and_turn: tuple[int, int] | None) -> None:
    """Have the computer play that turn or, with None, call it off."""
    table.covered = seat_and_turn
    restart(table)


def forgive_downtime(table: Table, downtime: float, now: float) -> None:
    """Move the table's times on by however long the bot has been down since it was last written."""
    lost, table.downtime = downtime - table.downtime, downtime
    if lost:
        shift(table, lost, now)


def shift(table: Table, seconds: float, now: float) -> None:
    """Move the table's times on or, after the clock has been set back, back."""
    table.touched_at = min(table.touched_at + seconds, now)
    table.countdown.since = table.countdown.since and table.countdown.since + seconds
    pace, clock = PACES[table.pace], table.clock
    if clock.due is not None:
        clock.due = min(clock.due + seconds, now + (pace.reserve if clock.in_reserve else pace.allowance))
    if clock.away_ends is not None:
        clock.away_ends = min(clock.away_ends + seconds, now + table.away_allowance)
    if clock.forfeit_at is not None:
        clock.forfeit_at = min(clock.forfeit_at + seconds, now + pace.grace)
    if seconds < 0:
        table.alarms.set_back(-seconds)


def _computer_plays(game: Game, profiles: Profiles, now: float) -> bool:
    """Whether the next move is the computer's, for its own seat or for a person."""
    if game.to_act is None or game.table.parked or game.table.dormant:
        return False
    user = game.user_to_act
    if user is None or game.table.covered == (game.to_act, game.rules.turn(game.state)):
        return True
    # With everyone away there is nobody to play on for, and the game would finish without them.
    someone_is_here = any(not is_away(profile, now) for profile in profiles.values())
    player = profiles[user]
    return allowances.computer_stands_in(game.table, player) and is_away(player, now) and someone_is_here


def update_clock(game: Game, profiles: Profiles, now: float) -> None:
    """Suit the table as it now is: call the computer, start or stop the clock, and set the alarm."""
    table, clock, user = game.table, game.table.clock, game.user_to_act
    table.computer_due = _computer_plays(game, profiles, now)
    if table.status == "lobby":
        countdown.update(game, now)
        table.wake_at = countdown.next_alarm(game, profiles, now)
        return
    allowances.charge(table, user, now)
    clock.away, clock.back_at, clock.away_ends = False, None, None
    if user is None or table.computer_due or table.parked or table.dormant or table.paused:
        _run(clock, False, now)
        clock.forfeit_at = None
        table.wake_at = table.alarms.probe_at if table.parked else table.alarms.sweep_at
    else:
        clock.away = allowances.is_excused(table, user, profiles[user], now)
        clock.back_at = profiles[user].away_until if clock.away else None
        if clock.away and not clock.overdue:
            clock.away_ends = now + allowances.away_left(table, user)
        _run(clock, clock.announced and not (clock.away or clock.reminding or clock.overdue), now)
        may_forfeit = table.tournament is not None and clock.overdue
        clock.forfeit_at = (clock.forfeit_at or now + PACES[table.pace].grace) if may_forfeit else None
        table.wake_at = _next_alarm(table, profiles[user], profiles, now)
    if table.alarms.admit_at is not None and table.is_open and not table.parked:
        table.wake_at = min(table.wake_at or table.alarms.admit_at, table.alarms.admit_at)


def _run(clock: Clock, runs: bool, now: float) -> None:
    if runs and clock.due is None:
        clock.due = now + clock.left
    elif not runs and clock.due is not None:
        clock.left, clock.due = clock.due - now, None


def _next_alarm(table: Table, player: Profile, profiles: Profiles, now: float) -> float:
    clock = table.clock
    if clock.away:
        times = [player.away_until, clock.away_ends]
    else:
        times = [table.touched_at + DORMANT_AFTER, next_call(table, player, now)]
    if allowances.computer_stands_in(table, player) and is_away(player, now):
        # Everyone is away, and the computer starts when the first of them is back.
        times += [each.away_until for each in profiles.values()]
    if clock.overdue:
        times.append(clock.forfeit_at)
        users = (table.seats[seat].user for seat in clock.untold)
        times += [free_at(profiles[user], now) for user in users if user is not None]
    return min(time for time in times if time is not None)


def overdue_at(game: Game, now: float) -> float | None:
    """When the turn's time and its player's reserve are both spent. None where no time is running out."""
    table, clock, user = game.table, game.table.clock, game.user_to_act
    if user is None or table.paused or table.dormant or clock.away or PACES[table.pace].warning is None:
        return None
    if clock.overdue:
        return now
    return (clock.due or now + clock.left) + (0 if clock.in_reserve else allowances.reserve_left(table, user))


def next_call(table: Table, profile: Profile, now: float) -> float | None:
    """When the player is next reminded or declared late. It waits for the end of their quiet hours."""
    pace, clock = PACES[table.pace], table.clock
    if clock.due is None:
        return None
    at = clock.due if clock.reminded or pace.warning is None else clock.due - pace.warning
    if pace.waits_for_people:
        at = min(end_of_quiet(profile, max(now, at)), at + LONGEST_PUT_OFF)
    return max(now, at)
