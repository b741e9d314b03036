"""A person's settings, which hold at all of their tables."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Literal

from msgspec.structs import replace

from bot.model.errors import Unreadable
from bot.model.people import Profile
from bot.store import people
from bot.tables.game import Game
from bot.tables.manager import Manager
from bot.tables.refusals import NoSuchTable
from bot.tables.time import allowances
from bot.tables.time.availability import is_away, is_quiet
from bot.tables.time.pace import LONGEST_AWAY, PACES

Shortfall = Literal["tournament", "nobody_here", "live", "allowance"]


async def who_may_be_pinged(manager: Manager, users: Sequence[int]) -> list[int]:
    """Those who are neither away nor in their quiet hours."""
    known, now = await manager.profiles(users), manager.now()
    return [user for user, profile in known.items() if not (is_away(profile, now) or is_quiet(profile, now))]


async def has_overdue_turn(manager: Manager, user: int) -> bool:
    return any(
        game.seat_of(user) in game.table.late_seats and game.awaits(user)
        for game in await manager.games_with(user)
    )


async def away_exceptions(manager: Manager, user: int) -> list[tuple[Game, list[Shortfall]]]:
    """The user's games at which their Away will not do all that it says, and why."""
    profile, now = await manager.profile(user), manager.now()
    if profile.away_until is None or not is_away(profile, now):
        return []
    found = []
    for game in await manager.games_with(user):
        table = game.table
        if table.status != "running" or user not in game.people:
            continue
        reasons: list[Shortfall] = []
        if allowances.computer_stands_in(table, profile):
            if not all(is_away(each, now) for each in (await manager.profiles(game.people)).values()):
                continue
            reasons.append("nobody_here")
        elif profile.computer_covers:
            reasons.append("tournament")
        if not PACES[table.pace].waits_for_people:
            reasons.append("live")
        # A return date may be an hour over the limit, in a month when the clocks go back.
        elif allowances.away_left(table, user) < min(profile.away_until - now, LONGEST_AWAY):
            reasons.append("allowance")
        if reasons:
            found.append((game, reasons))
    return found


async def update(manager: Manager, user: int, changed: Callable[[Profile], Profile]) -> Profile:
    """Change the settings as they are in this transaction, and set the user's clocks to suit them."""
    # Met inside the transaction, a damaged page would keep it from writing.
    games = await manager.games_with(user)
    async with manager.batch() as batch:
        before = await people.profile(batch.sql, user)
        profile = changed(before)
        if profile == before:
            return profile
        await people.save_profile(batch.sql, user, profile)
        # In the order in which every transaction locks servers.
        for game in sorted(games, key=lambda game: game.table.server):
            with suppress(Unreadable, NoSuchTable):
                change = await batch.change(game.table.id)
                if any(
                    clock.away and change.table.seats[seat].user == user
                    for seat, clock in change.table.clocks.items()
                ):
                    change.touch()
    return profile


async def note_discord_language(manager: Manager, user: int, language: str) -> None:
    """Only for someone who takes DMs."""
    async with manager.database.writing() as sql:
        if (profile := await people.profile(sql, user)).direct:
            await people.save_profile(sql, user, replace(profile, discord_language=language))
