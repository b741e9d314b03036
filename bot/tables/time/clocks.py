"""When each awaited seat's clock runs, and when its table next needs attention."""

from collections.abc import Mapping

from bot.model.people import Profile
from bot.model.table import Clock, Table, Wait
from bot.tables.game import Game
from bot.tables.time import allowances, countdown
from bot.tables.time.availability import end_of_quiet, free_at, is_away
from bot.tables.time.pace import DORMANT_AFTER, LONGEST_PUT_OFF, PACES

Profiles = Mapping[int, Profile]


def follow(game: Game, *, announced: bool = False) -> None:
    """Keep the clocks of the seats that are still awaited, and give any other that is its whole time."""
    table, awaited = game.table, game.awaited
    fresh = [seat for seat in awaited if seat not in table.clocks]
    for seat in fresh:
        table.clocks[seat] = Clock(since=table.shown, left=PACES[table.pace].allowance, announced=announced)
    table.clocks = {seat: table.clocks[seat] for seat in awaited}
    if fresh:
        table.wait = Wait(since=table.shown)


def restart(game: Game) -> None:
    """Give every awaited seat its whole time. The votes on them fall."""
    game.table.clocks = {}
    follow(game)


def suit_new_pace(table: Table) -> None:
    """Give each turn the new pace's whole time. One that is overdue stays so."""
    for clock in table.clocks.values():
        clock.cover_at = None
        clock.due, clock.left, clock.rounds = None, PACES[table.pace].allowance, 0
        clock.reminded = clock.in_reserve = False


def remind(table: Table, seat: int) -> None:
    """However late the reminder is, the whole of its warning is still to run once it has been posted."""
    pace, clock = PACES[table.pace], table.clocks[seat]
    clock.due, clock.left = None, pace.warning or pace.allowance
    clock.reminded, clock.reminding = pace.warning is not None, True
    clock.rounds += pace.warning is None


def fall_asleep(table: Table) -> None:
    """Even with no time limit, whoever wakes the game can then get a substitute for a vanished player."""
    table.dormant = True
    for clock in table.clocks.values():
        if not clock.away:
            clock.overdue, clock.was_in_time = True, False


def cover(game: Game, seat: int) -> None:
    """Have the computer play that seat's turn."""
    game.table.covers[seat] = game.rules.turn(game.state)
    del game.table.clocks[seat]
    follow(game)


def forgive_downtime(table: Table, downtime: float, now: float) -> None:
    """Move the table's times on by however long the bot has been down since it was last written."""
    lost, table.downtime = downtime - table.downtime, downtime
    if lost:
        shift(table, lost, now)


def shift(table: Table, seconds: float, now: float) -> None:
    """Move the table's times on or, after the clock has been set back, back."""
    table.touched_at = min(table.touched_at + seconds, now)
    table.countdown.since = table.countdown.since and table.countdown.since + seconds
    pace = PACES[table.pace]
    for clock in table.clocks.values():
        if clock.due is not None:
            clock.due = min(clock.due + seconds, now + (pace.reserve if clock.in_reserve else pace.allowance))
        if clock.away_ends is not None:
            clock.away_ends = min(clock.away_ends + seconds, now + table.away_allowance)
        if clock.forfeit_at is not None:
            clock.forfeit_at = min(clock.forfeit_at + seconds, now + pace.grace)
        if clock.cover_at is not None:
            clock.cover_at = min(clock.cover_at + seconds, now + _time_before_cover(table, clock))
    if seconds < 0:
        table.alarms.set_back(-seconds)


def _computer_plays(game: Game, seat: int, profiles: Profiles, now: float) -> bool:
    """Whether the seat's move is the computer's, as its holder or for a person."""
    if game.table.parked or game.table.dormant:
        return False
    user = game.table.seats[seat].user
    if user is None or game.table.covers.get(seat) == game.rules.turn(game.state):
        return True
    # With everyone away there is nobody to play on for, and the game would finish without them.
    someone_is_here = any(not is_away(profile, now) for profile in profiles.values())
    player = profiles[user]
    return allowances.computer_stands_in(game.table, player) and is_away(player, now) and someone_is_here


def update_clock(game: Game, profiles: Profiles, now: float) -> None:
    """Suit the table as it now is: call the computer, start or stop the clocks, and set the alarm."""
    table = game.table
    follow(game)
    for seat, clock in table.clocks.items():
        clock.computer = _computer_plays(game, seat, profiles, now)
    table.computer_due = bool(table.computer_seats)
    if table.status == "lobby":
        countdown.update(game, now)
        table.wake_at = countdown.next_alarm(game, profiles, now)
        return
    allowances.charge(table, now)
    timed = {} if table.parked or table.dormant or table.paused else game.awaited_people
    for seat, clock in table.clocks.items():
        _update_seat(table, clock, timed.get(seat), profiles, now)
    if game.is_everyone_late:
        # None of them wins by being a moment less late.
        last = max(filter(None, (clock.forfeit_at for clock in table.clocks.values())), default=None)
        for clock in table.clocks.values():
            clock.forfeit_at = last
    table.wake_at = min(
        (_next_alarm(table, seat, profiles[user], profiles, now) for seat, user in timed.items()),
        default=table.alarms.probe_at if table.parked else table.alarms.sweep_at,
    )
    if table.alarms.admit_at is not None and table.is_open and not table.parked:
        table.wake_at = min(table.wake_at or table.alarms.admit_at, table.alarms.admit_at)
    if table.alarms.forget_at is not None:
        table.wake_at = min(table.wake_at or table.alarms.forget_at, table.alarms.forget_at)


def _update_seat(table: Table, clock: Clock, user: int | None, profiles: Profiles, now: float) -> None:
    """`user` is None where nobody is being timed."""
    clock.away, clock.back_at, clock.away_ends = False, None, None
    if user is None:
        _run(clock, False, now)
        clock.forfeit_at = clock.cover_at = None
        return
    clock.away = allowances.is_excused(table, user, profiles[user], now)
    clock.back_at = profiles[user].away_until if clock.away else None
    if clock.away and not clock.overdue:
        clock.away_ends = now + allowances.away_left(table, user)
    _run(clock, clock.announced and not (clock.away or clock.reminding or clock.overdue), now)
    may_forfeit = table.tournament is not None and clock.overdue
    clock.forfeit_at = (clock.forfeit_at or now + PACES[table.pace].grace) if may_forfeit else None
    waiting = set(table.people) - {table.seats[late].user for late in table.late_seats}
    may_cover = table.covers_absent and clock.overdue and len(waiting) > 1
    clock.cover_at = (clock.cover_at or now + _time_before_cover(table, clock)) if may_cover else None


def put_off_cover(table: Table, clock: Clock) -> bool:
    """Wait gives the late player one more turn's time, once. Returns whether it did."""
    if clock.cover_at is None or clock.put_off:
        return False
    clock.cover_at, clock.put_off = clock.cover_at + PACES[table.pace].allowance, True
    return True


def _time_before_cover(table: Table, clock: Clock) -> float:
    return PACES[table.pace].allowance * (2 if clock.put_off else 1)


def _run(clock: Clock, runs: bool, now: float) -> None:
    if runs and clock.due is None:
        clock.due = now + clock.left
    elif not runs and clock.due is not None:
        clock.left, clock.due = clock.due - now, None


def _next_alarm(table: Table, seat: int, player: Profile, profiles: Profiles, now: float) -> float:
    clock = table.clocks[seat]
    if clock.away:
        times = [player.away_until, clock.away_ends]
    else:
        times = [table.touched_at + DORMANT_AFTER, next_call(table, seat, player, now)]
    if allowances.computer_stands_in(table, player) and is_away(player, now):
        # Everyone is away, and the computer starts when the first of them is back.
        times += [each.away_until for each in profiles.values()]
    if clock.overdue:
        times += [clock.forfeit_at, clock.cover_at]
        users = (table.seats[other].user for other in clock.untold)
        times += [free_at(profiles[user], now) for user in users if user is not None]
    return min(time for time in times if time is not None)


def overdue_at(table: Table, seat: int, now: float) -> float | None:
    """When the turn's time and its player's reserve are both spent. None where no time is running out."""
    clock, user = table.clocks[seat], table.seats[seat].user
    if user is None or table.paused or table.dormant or clock.away or PACES[table.pace].warning is None:
        return None
    if clock.overdue:
        return now
    return (clock.due or now + clock.left) + (0 if clock.in_reserve else allowances.reserve_left(table, user))


def next_call(table: Table, seat: int, profile: Profile, now: float) -> float | None:
    """When the player is next reminded or declared late. It waits for the end of their quiet hours."""
    pace, clock = PACES[table.pace], table.clocks[seat]
    if clock.due is None:
        return None
    at = clock.due if clock.reminded or pace.warning is None else clock.due - pace.warning
    if pace.waits_for_people:
        at = min(end_of_quiet(profile, max(now, at)), at + LONGEST_PUT_OFF)
    return max(now, at)
