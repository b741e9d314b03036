"""Offering a draw, and agreeing to it."""

from bot.model.agreements import DrawOffer
from bot.tables import sides, status
from bot.tables.actions import turns
from bot.tables.change import Change
from bot.tables.game import Game
from bot.tables.refusals import ComputerPlaysOn, DrawLapsed, DrawTooSoon, NotTwoSides, Refusal
from games.core.sides import may_agree_draw

TURNS_BETWEEN_OFFERS = 10
"""Of one side, so that nobody is pestered."""


async def offer(change: Change, user: int) -> None:
    """Where one stands already, this agrees to it."""
    game, table = change.game, change.table
    seat = game.require_seat(user)
    game.require_unparked()
    if table.agreements.draw is None:
        if refusal := why_no_offer(game, seat):
            raise refusal
        side = sides.side_of(game, seat)
        table.agreements.draw = DrawOffer(side, table.version)
        table.agreements.draw_offered_in[side[0]] = game.rules.turn(game.shown_state)
    await agree(change, user, table.agreements.draw.version)


def why_no_offer(game: Game, seat: int) -> Refusal | None:
    """None if that seat may make a new one."""
    table = game.table
    if not may_agree_draw(game.rules, len(table.seats), table.options):
        return NotTwoSides()
    side = sides.side_of(game, seat)
    if not any(each.user for number, each in enumerate(table.seats) if number not in side):
        return ComputerPlaysOn()
    last = table.agreements.draw_offered_in.get(side[0])
    to_wait = 0 if last is None else last + TURNS_BETWEEN_OFFERS - game.rules.turn(game.shown_state)
    return DrawTooSoon(to_wait) if to_wait > 0 else None


async def agree(change: Change, user: int, version: int) -> None:
    """Agree to the offer that was made at that version. The game is drawn once all its people have."""
    game, table = change.game, change.table
    game.require_seat(user)
    game.require_unparked()
    standing = table.agreements.draw
    if standing is None or standing.version != version:
        raise DrawLapsed
    if user in standing.agreed:
        return
    standing.agreed.append(user)
    if yet_to_agree(game):
        await turns.wake(change, user)
        await change.queue("draw")
        return
    change.touch()
    table.agreements.draw, table.awarded = None, [1] * len(table.seats)
    status.end(table, "finished")
    await change.note("drawn")


def yet_to_agree(game: Game) -> list[int]:
    """Nobody, where no offer stands."""
    standing = game.table.agreements.draw
    return [user for user in game.people if standing and user not in standing.agreed]
