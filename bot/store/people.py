"""People's settings and ratings."""

import logging
from collections.abc import Collection

import msgspec

from bot.model.errors import Damaged
from bot.model.people import Profile, Rating
from bot.store.sql import GARBLED, Sql, as_json

log = logging.getLogger(__name__)

_PROFILES = "SELECT user_id, body FROM profiles"
_RATINGS = "SELECT game, user_id, name, mu, sigma, played, won, drawn FROM ratings WHERE server_id = ?"


async def profiles(sql: Sql, users: Collection[int]) -> dict[int, Profile]:
    """A profile for each user, the default for those who have set nothing or nothing readable."""
    stored = {user: _decode(body) for user, body in await _rows(sql, set(users) - sql.damaged_profiles)}
    return {user: stored.get(user) or Profile() for user in users}


async def _rows(sql: Sql, users: set[int]) -> list[tuple[int, str]]:
    try:
        return await sql.run(
            f"{_PROFILES} WHERE user_id IN ({', '.join('?' * len(users)) or 'NULL'})", *users
        )
    except Damaged as error:
        if len(users) > 1:
            return [row for user in users for row in await _rows(sql, {user})]
        log.warning("A person's settings cannot be read, so the defaults apply. %s", error)
        sql.damaged_profiles |= users
        return []


async def with_unreadable_profiles(sql: Sql) -> list[int]:
    return [user for user, body in await sql.run(_PROFILES) if _decode(body) is None]


async def profile(sql: Sql, user: int) -> Profile:
    """In a transaction, it is locked so that it can be changed."""
    await sql.lock_person(user)
    return (await profiles(sql, [user]))[user]


async def save_profile(sql: Sql, user: int, settings: Profile) -> None:
    await sql.run(
        """INSERT INTO profiles (user_id, body) VALUES (?, ?)
           ON CONFLICT (user_id) DO UPDATE SET body = excluded.body""",
        *(user, as_json(settings)),
    )


async def ratings_at(sql: Sql, server: int, game: str) -> list[Rating]:
    return [Rating(*row) for row in await sql.run(f"{_RATINGS} AND game = ? ORDER BY user_id", server, game)]


async def ratings_of(sql: Sql, server: int, user: int) -> list[Rating]:
    return [Rating(*row) for row in await sql.run(f"{_RATINGS} AND user_id = ? ORDER BY game", server, user)]


async def save_rating(sql: Sql, server: int, rating: Rating) -> None:
    await sql.run(
        """INSERT INTO ratings (server_id, game, user_id, name, mu, sigma, played, won, drawn)
           VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)
           ON CONFLICT (server_id, game, user_id) DO UPDATE SET name = excluded.name, mu = excluded.mu,
               sigma = excluded.sigma, played = excluded.played, won = excluded.won,
               drawn = excluded.drawn""",
        server,
        *msgspec.structs.astuple(rating),
    )


async def forget_profile(sql: Sql, user: int) -> None:
    await sql.lock_person(user)
    await sql.run("DELETE FROM profiles WHERE user_id = ?", user)


async def forget_ratings(sql: Sql, user: int) -> None:
    await sql.run("DELETE FROM ratings WHERE user_id = ?", user)


def _decode(body: str) -> Profile | None:
    try:
        return msgspec.json.decode(body, type=Profile)
    except GARBLED:
        return None
