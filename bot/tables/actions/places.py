"""Where a table lives: what the sender reports, parking, and moving house."""

from collections.abc import Mapping, Sequence

from bot.model.delivery import TALLIES, Delivery, DeliveryKind
from bot.model.table import Clock, Parked, Place, RoundPost, Table
from bot.store import outbox, tournaments
from bot.tables import status
from bot.tables.change import Change
from bot.tables.table_limits import is_thread_taken, require_free_thread
from bot.tables.time import clocks
from bot.tables.time.pace import DAY, DORMANT_AFTER


async def delivered(change: Change, delivery: Delivery, made: int | None = None) -> None:
    """Strike off a delivery. `made` is the id of the message or thread that it made or renewed."""
    table = change.table
    if not await outbox.remove(change.sql, delivery):
        return
    if table.is_stuck and not table.parked and delivery.kind != "lobby":
        await _probe_succeeded(change)
    if delivery.kind in ("post", "moved", "draw", "quitting"):
        await _follow_agree_buttons(change, delivery, made)
    wait = change.game.wait_of(delivery)
    match delivery.kind:
        case "lobby" if made:
            table.place.message, table.guests.to_ping = made, []
        case "thread" if made and await is_thread_taken(change.sql, made, unless=table.id):
            # Someone opened a thread on the lobby and began another table there.
            await reopen(change, Place(table.place.channel, private=table.place.private))
        case "thread" if made:
            thread_opened(change, made)
        case "draw_over" | "quitting_over":
            table.agreements.buttons.pop(delivery.kind, None)
        case "sweep":
            table.place.message = None
        case "post":
            for clock in table.clocks.values():
                clock.announced |= delivery.upto >= clock.since
        case "reminder" | "back" | "running" if isinstance(wait, Clock):
            wait.reminding = False
        case kind if kind in TALLIES and made and wait:
            wait.tallies[kind] = made


async def _follow_agree_buttons(change: Change, delivery: Delivery, made: int | None) -> None:
    """Note the messages that get one. It goes once a post, or an edit of one, has told of its offer's end."""
    agreements = change.table.agreements
    offers: dict[DeliveryKind, object] = {"draw_over": agreements.draw, "quitting_over": agreements.quitting}
    standing = [kind for kind, offer in offers.items() if offer and change.table.is_open]
    over: DeliveryKind = "quitting_over" if delivery.kind == "quitting" else "draw_over"
    # A post has the button only while a draw is on offer.
    if made and (delivery.kind in TALLIES or over in standing):
        agreements.buttons[over] = sorted({*agreements.buttons.get(over, ()), made})
    for kind in agreements.buttons:
        if kind not in standing:
            await change.queue(kind)


async def round_posted(
    change: Change, delivery: Delivery, message: int | None, pinged: Sequence[int], asleep: Sequence[int]
) -> None:
    """Keep the post, to edit it. It could not be silent for the `asleep` alone, so each is told apart."""
    table = change.table
    seats = tuple(number for number, seat in enumerate(table.seats) if seat.user in pinged)
    table.round_post = RoundPost(message, delivery.since, delivery.upto, seats) if message else None
    for seat, user in change.game.awaited_people.items():
        if user in asleep:
            await change.queue("turn", seat=seat)


async def dropped(change: Change, delivery: Delivery) -> bool:
    """Give up a delivery. Returns whether it was news of the turn, which goes to the back of the queue."""
    table = change.table
    if delivery.kind == "thread" and table.place.thread is None:
        await park(change, "no_thread")
    elif delivery.kind == "post":
        is_owed = delivery.upto == table.shown and not all(clock.announced for clock in table.clocks.values())
        if await outbox.remove(change.sql, delivery) and is_owed:
            await change.queue("post", since=delivery.since)
            return True
    else:
        await delivered(change, delivery)
        if delivery.kind == "lobby" and table.status == "lobby" and table.place.message is None:
            status.end(table, "cancelled")
    return False


def admit_later(change: Change, when: Mapping[int, float]) -> None:
    """Note the users who are not in the thread yet, and when each is to be added."""
    for seat in change.table.seats:
        seat.to_admit = seat.user in when
    change.table.alarms.admit_at = min(when.values(), default=None)


def thread_opened(change: Change, thread: int) -> None:
    change.table.place.thread = thread


def lobby_posted(change: Change, message: int) -> None:
    change.table.place.message = message


def lose_lobby(change: Change, message: int) -> None:
    """That message has been deleted. To post it again would defy whoever deleted it, so its lobby closes."""
    if change.table.status == "lobby" and change.table.place.message == message:
        status.end(change.table, "cancelled")


async def park(change: Change, reason: Parked) -> None:
    """Stop posting and stop the clock until the table is reopened. A lobby has nothing to keep."""
    table = change.table
    if table.opening:
        table.parked = reason
        _plan_probe(change)
        if table.place.message and not table.place.in_place:
            await change.queue("lobby")
    elif table.is_open:
        status.end(table, "cancelled")


async def probe(change: Change) -> None:
    """Find out whether what parked the table has passed."""
    table = change.table
    if table.parked == "locked":
        # It asks rather than posts: a bot that may manage threads could post through a moderator's lock.
        _plan_probe(change)
        await change.queue("probe")
    elif table.parked:
        # The delivery that was refused is still there. If it is refused again, the table is parked again.
        table.parked = None
        await change.queue("lobby")


async def _probe_succeeded(change: Change) -> None:
    _unpark(change.table)
    if change.table.tournament:
        await tournaments.wake(change.sql, change.table.tournament)
        change.wakes_tournament = True


async def unlocked(change: Change) -> None:
    """Carry on by itself, if it was a lock that parked the table."""
    table = change.table
    if table.parked == "locked" and table.is_open:
        await reopen(change, table.place)
    elif table.parked == "locked":
        _unpark(table)
        await change.queue("lobby")


def _plan_probe(change: Change) -> None:
    table = change.table
    may_mend = table.parked != "deleted" and change.now < table.touched_at + DORMANT_AFTER
    table.alarms.probe_at = change.now + DAY if may_mend else None


def _unpark(table: Table) -> None:
    table.parked = None
    table.alarms.probe_at = None


async def reopen(change: Change, place: Place) -> None:
    """Carry on in that place, with one post for all that could not be posted."""
    table = change.table
    await require_free_thread(change.sql, place, unless=table.id)
    if place.thread is None or place.thread != table.place.thread:
        table.place = place
    since = await outbox.clear(change.sql, table.id)
    change.touch()
    _unpark(table)
    clocks.restart(change.game)
    await change.queue("lobby")
    await change.queue("thread")
    change.post_again(table.shown - 1 if since is None else min(since, table.shown - 1))
