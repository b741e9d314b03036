"""A table's log, and the states that go with it."""

import zlib

import msgspec

from bot.model.log import Entry, Saved
from bot.store.sql import Sql, as_json

BAD_STATE = "a stored state of its game cannot be read"

_decode = msgspec.json.Decoder(Entry).decode


async def append(sql: Sql, table_id: str, number: int, entry: Entry, saved: Saved) -> None:
    # The user has a column of their own, so that erasing them needs no entry to be rewritten.
    body = as_json(msgspec.structs.replace(entry, user=None))
    await sql.run(
        "INSERT INTO log (table_id, number, user_id, body, rules, state) VALUES (?, ?, ?, ?, ?, ?)",
        *(table_id, number, entry.user, body, saved.rules, zlib.compress(saved.state)),
    )


async def remove(sql: Sql, table_id: str, number: int) -> None:
    await sql.run("DELETE FROM log WHERE table_id = ? AND number = ?", table_id, number)


async def drop_states_between(sql: Sql, table_id: str, after: int, before: int) -> None:
    # SQLite leaves pages half empty after an UPDATE that shrinks rows, but packs them after a REPLACE.
    drop = (
        "REPLACE INTO log SELECT table_id, number, user_id, body, rules, NULL FROM log"
        if sql.dialect == "sqlite"
        else "UPDATE log SET state = NULL"
    )
    await sql.run(f"{drop} WHERE table_id = ? AND number > ? AND number < ?", table_id, after, before)


async def entries(sql: Sql, table_id: str, since: int, upto: int) -> list[Entry]:
    """The entries after `since`, up to and including `upto`."""
    with sql.reading(table_id, "an entry of its log cannot be read"):
        rows = await sql.run(
            """SELECT user_id, body FROM log
               WHERE table_id = ? AND number > ? AND number <= ? ORDER BY number""",
            *(table_id, since, upto),
        )
        return [msgspec.structs.replace(_decode(body), user=user) for user, body in rows]


async def states(sql: Sql, table_id: str, first: int, last: int) -> list[Saved]:
    """The states that are kept for these entries: one a turn, and each of the turn in progress."""
    return list((await numbered_states(sql, table_id, first, last)).values())


async def numbered_states(sql: Sql, table_id: str, first: int, last: int) -> dict[int, Saved]:
    """`states`, by entry."""
    with sql.reading(table_id, BAD_STATE):
        rows = await sql.run(
            """SELECT number, rules, state FROM log
               WHERE table_id = ? AND number BETWEEN ? AND ? AND state IS NOT NULL ORDER BY number""",
            *(table_id, first, last),
        )
        return {number: unpack(*saved) for number, *saved in rows}


async def last_state_before(sql: Sql, table_id: str, number: int) -> int:
    """The latest earlier entry whose state is kept: for a finished turn, the one after which it began."""
    statement = "SELECT max(number) FROM log WHERE table_id = ? AND number < ? AND state IS NOT NULL"
    with sql.reading(table_id, BAD_STATE):
        return int(await sql.value(statement, table_id, number) or 0)


async def forget_user(sql: Sql, table_id: str, user: int) -> None:
    await sql.run("UPDATE log SET user_id = NULL WHERE table_id = ? AND user_id = ?", table_id, user)


def unpack(rules: int, state: bytes) -> Saved:
    return Saved(rules, zlib.decompress(state))
