"""Delivering what is said in a thread between posts: reminders, lateness, and how a vote or offer stands."""

from collections.abc import Sequence

from bot.chat.messages.screen import Screen
from bot.chat.outbox.audience import Audience
from bot.chat.screens import clocks, draws, notices
from bot.chat.transport import sending
from bot.tables.actions import lateness


async def send(audience: Audience) -> None:
    client, game, delivery = audience.client, audience.game, audience.delivery
    table, seat = game.table, game.seat_or_mover(delivery.seat)
    clock, user = table.clocks[seat], table.seats[seat].user

    async def compose(pinged: Sequence[int]) -> Screen:
        return notices.notice(game, delivery, pinged)

    is_about_lateness = delivery.kind in ("overdue", "remedy")
    if user is None or table.paused or (is_about_lateness and not clock.overdue):
        return
    telling = clock.telling if is_about_lateness else []
    others = [other for each in telling if (other := table.seats[each].user) is not None]
    if clock.left_server or delivery.kind == "remedy":
        if is_about_lateness:
            await audience.tell(compose, [], others)
    elif await sending.is_member(client, table.server, user):
        await audience.tell(compose, [user], others)
    else:
        async with client.manager.changing(table.id) as change:
            await lateness.found_gone(change, user)


async def tell_passed_over(audience: Audience) -> None:
    """Silently, since they are away or in their quiet hours."""
    game, delivery = audience.game, audience.delivery
    seat = game.table.seats[game.seat_or_mover(delivery.seat)]
    user = seat.user if seat.missed else seat.former
    if user is None or not game.table.is_open:
        return

    async def compose(pinged: Sequence[int]) -> Screen:
        return notices.passed_over(game, user, delivery.mark)

    await audience.send(compose, [user], silent=True)


async def show_tally(audience: Audience) -> int | None:
    """Show how something stands, in this turn's message about it if there is one."""
    delivery, thread = audience.delivery, audience.thread
    wait = audience.game.wait_of(delivery)
    shown = wait.tallies.get(delivery.kind) if wait else None
    screen = await _tally_screen(audience, is_shown=shown is not None)
    if screen is None:
        return None
    if shown and await sending.edit_if_possible(audience.client, thread, shown, screen):
        return shown
    return await sending.find(thread, delivery) or await sending.send(thread, screen, delivery.mark, [])


async def _tally_screen(audience: Audience, *, is_shown: bool) -> Screen | None:
    """None where there is no longer anything to say."""
    game, delivery = audience.game, audience.delivery
    table, seat = game.table, game.seat_or_mover(delivery.seat)
    user = table.seats[seat].user
    match delivery.kind:
        case "away" if user is not None and (is_shown or table.clocks[seat].away):
            return clocks.away_notice(game, user, await audience.client.manager.profile(user), delivery.mark)
        case "away":
            return None
        case "draw":
            return draws.offer(game, delivery.mark) if table.agreements.draw else None
        case "quitting" if not table.agreements.quitting:
            return None
        case "votes" if seat not in table.late_seats:
            return None
    return notices.notice(game, delivery, [])
