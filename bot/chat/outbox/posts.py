"""Delivering the post after a turn, and keeping a round's post up to date."""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from bot.chat.messages.screen import Screen
from bot.chat.outbox.audience import Audience, Told
from bot.chat.screens import post
from bot.chat.transport import sending
from bot.model.delivery import Delivery
from bot.model.log import REMOVALS, Note
from bot.tables.game import Game
from bot.tables.manager import Manager
from bot.tables.results import history, stats
from bot.words.story import story

_SEAT_LOST: tuple[Note, ...] = (
    "claimed",
    "forfeited",
    "replaced_by_computer",
    "replaced_by_volunteer",
    "missed_too_many",
)


class Posted(Struct, frozen=True):
    told: Told
    untold_losers: Sequence[int]
    """The seats whose people the post could not tell that they have lost a turn or the seat."""


async def send(audience: Audience) -> Posted:
    game, delivery, manager = audience.game, audience.delivery, audience.client.manager
    table, profiles = game.table, await manager.profiles(game.people)

    async def compose(pinged: Sequence[int]) -> Screen:
        view = game.rules.view(await history.public_state(manager, game, delivery.upto), None)
        lines = await story(manager, game, None, delivery.since, delivery.upto)
        board = await audience.client.post_drawing.picture(game, view)
        results = [] if table.is_open else await stats.results_at(manager, table.id)
        return post.post(game, delivery, view, lines, board, pinged, profiles, results)

    passed_over = await _passed_over(manager, game, delivery)
    others = list(passed_over)
    if delivery.upto == table.shown and not table.is_open:
        # Whoever made the last move has just been told how it ended.
        others += [s.user for s in table.seats if s.user is not None and s.seen != table.last]
    players = [
        user
        for seat, user in game.awaited_people.items()
        if delivery.upto >= table.clocks[seat].since and not table.clocks[seat].announced
    ]
    told = await audience.tell(compose, players, others, profiles)
    untold = set(passed_over).difference(told.reached)
    return Posted(told, [n for n, seat in enumerate(table.seats) if (seat.user or seat.former) in untold])


async def show_who_has_moved(audience: Audience) -> None:
    game, manager, sent = audience.game, audience.client.manager, audience.game.table.round_post
    # Where there is more to tell, the next post shows it.
    if sent is None or sent.upto != game.table.shown:
        return
    pinged = [user for seat, user in game.awaited_people.items() if seat in sent.pinged]
    lines = await story(manager, game, None, sent.since, sent.upto)
    view, profiles = game.rules.view(game.shown_state, None), await manager.profiles(game.people)
    delivery = replace(audience.delivery, since=sent.since, upto=sent.upto)
    screen = post.post(game, delivery, view, lines, None, pinged, profiles, results=())
    await sending.reword_if_possible(audience.client, audience.thread, sent.message, screen, pinged)


async def _passed_over(manager: Manager, game: Game, delivery: Delivery) -> list[int]:
    """Those who, in what this post tells, have lost a turn or their seat through no act of their own."""
    table = game.table
    if not any(seat.past or seat.missed for seat in table.seats):
        return []
    # A mention would add someone who has been removed to a private thread again.
    notes = _SEAT_LOST if table.place.private else (*_SEAT_LOST, *REMOVALS)
    entries = await history.entries(manager, game, delivery.since, delivery.upto)
    unseated = {entry.user for entry in entries.values() if entry.note in notes}
    missed = {entry.user for entry in entries.values() if entry.note == "missed"}
    return [user for user in table.names if user in (missed if user in table.people else unseated)]
