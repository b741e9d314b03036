"""Reading and writing tables.

Lists leave out what cannot be read, so that one bad row spoils no other.
"""

from collections.abc import Set
from contextlib import suppress
from typing import Any, NamedTuple

import msgspec

from bot.model.errors import Damaged, Overtaken, Unreadable
from bot.model.log import Saved
from bot.model.shards import Shards
from bot.model.table import Table
from bot.store import servers
from bot.store.log import BAD_STATE, unpack
from bot.store.sql import Sql, among, as_json

BAD_ROW = "its row cannot be read"
SERVER_OF_TABLE = "(SELECT server_id FROM tables WHERE id = table_id)"
NOT_SET_ASIDE = "NOT IN (SELECT table_id FROM set_aside)"

_decode = msgspec.json.Decoder(Table).decode

# One statement, so that all of it is of the same moment.
_WHOLE = """
    SELECT t.id, t.body, latest.rules, latest.state, shown.rules, shown.state, s.downtime, t.revision
    FROM tables t JOIN servers s ON s.id = t.server_id
    LEFT JOIN log latest ON latest.table_id = t.id AND latest.number = t.last_entry
    LEFT JOIN log shown ON shown.table_id = t.id AND shown.number = t.shown_entry
"""
_NEXT_ARRIVAL = "(SELECT coalesce(max(arrival), 0) + 1 FROM tables WHERE thread_id = ?)"
_COLUMNS = """thread_id, message_id, version, is_open, is_parked, is_dormant, computer_due, wake_at,
              last_entry, shown_entry, body"""
_MARKS = ", ".join("?" for _ in _COLUMNS.split(","))


class Loaded(NamedTuple):
    table: Table
    latest: Saved | None
    """A lobby has no states."""
    shown: Saved | None
    """The state that everyone may see."""
    downtime: float
    """Its server's."""
    revision: int
    """What `update` asks for."""


async def load(sql: Sql, table_id: str) -> Loaded | None:
    """Raises `Unreadable` for one that is set aside, or should be. In a transaction, its server is locked."""
    await _lock(sql, table_id)
    if loaded := await _one(sql, table_id, f"t.id {NOT_SET_ASIDE}"):
        return loaded
    if reason := await sql.value("SELECT reason FROM set_aside WHERE table_id = ?", table_id):
        raise Unreadable(table_id, reason)
    return None


async def load_even_if_set_aside(sql: Sql, table_id: str) -> Loaded | None:
    return await _one(sql, table_id, "TRUE")


async def load_without_states(sql: Sql, table_id: str) -> tuple[Table, int] | None:
    """The table and its revision, even if it is set aside."""
    await _lock(sql, table_id)
    with sql.reading(table_id, BAD_ROW):
        rows = await sql.run("SELECT body, revision FROM tables WHERE id = ?", table_id)
        return (_decode(rows[0][0]), rows[0][1]) if rows else None


async def in_thread(sql: Sql, thread: int) -> Loaded | None:
    """The thread's unfinished table, or else the last one played there."""
    found = """SELECT id FROM tables t
               WHERE thread_id = ? AND (is_open OR EXISTS (SELECT 1 FROM log WHERE table_id = t.id))
               ORDER BY is_open DESC, arrival DESC, rowid DESC LIMIT 1"""
    with suppress(Damaged):
        if rows := await sql.run(f"{_WHOLE} WHERE t.id = ({found}) AND t.id {NOT_SET_ASIDE}", thread):
            return _unpack(sql, rows[0])
    # If there is one, this says why it cannot be read.
    table_id = await sql.value(found, thread)
    return await load(sql, table_id) if table_id else None


async def open_id_in_thread(sql: Sql, thread: int) -> str | None:
    table_id: str | None = await sql.value(
        "SELECT id FROM tables WHERE thread_id = ? AND is_open = TRUE", thread
    )
    return table_id


async def open_in_server(sql: Sql, server: int) -> list[Loaded]:
    """Lobbies first, then the newest."""
    ids = f"SELECT id FROM tables WHERE server_id = ? AND is_open = TRUE AND id {NOT_SET_ASIDE}"
    found = await _many(sql, ids, "TRUE", server)
    found.reverse()
    return sorted(found, key=lambda loaded: loaded.table.status != "lobby")


async def open_with(sql: Sql, user: int, besides: str = "") -> list[Loaded]:
    """The unfinished tables, in any server, that hold this user's id."""
    ids = f"SELECT table_id FROM members WHERE user_id = ? AND table_id != ? AND table_id {NOT_SET_ASIDE}"
    return await _many(sql, ids, "t.is_open", user, besides)


async def open_in_server_with(sql: Sql, server: int, user: int) -> list[Loaded]:
    """It goes through the server's unfinished tables, since the user's own include all that they have had."""
    ids = f"""SELECT id FROM tables WHERE server_id = ? AND is_open = TRUE AND id {NOT_SET_ASIDE}
              AND (SELECT 1 FROM members WHERE table_id = id AND user_id = ?) IS NOT NULL"""
    return await _many(sql, ids, "TRUE", server, user)


async def closed_with(sql: Sql, user: int) -> list[Loaded]:
    """The other tables that hold it."""
    ids = f"SELECT table_id FROM members WHERE user_id = ? AND table_id {NOT_SET_ASIDE}"
    return await _many(sql, ids, "NOT t.is_open", user)


async def parked(sql: Sql, shards: Shards) -> list[Loaded]:
    ids = f"SELECT id FROM tables WHERE is_parked AND id {NOT_SET_ASIDE} AND {among(shards)}"
    return await _many(sql, ids, "TRUE")


async def barely_played(sql: Sql, user: int) -> list[Loaded]:
    """The closed tables that hold the user's id, and no more than one entry in their log."""
    ids = f"SELECT table_id FROM members WHERE user_id = ? AND table_id {NOT_SET_ASIDE}"
    return await _many(sql, ids, "NOT t.is_open AND t.last_entry <= 1", user)


async def count(sql: Sql) -> tuple[int, int]:
    """How many there are, and how many are unfinished."""
    [(total, unfinished)] = await sql.run("SELECT count(*), count(*) FILTER (WHERE is_open) FROM tables")
    return total, unfinished


async def put_off(sql: Sql, table_id: str, until: float) -> None:
    await sql.run("UPDATE tables SET wake_at = ?, revision = revision + 1 WHERE id = ?", until, table_id)


async def insert(sql: Sql, table: Table) -> None:
    await servers.add(sql, table.server)
    await sql.run(
        f"INSERT INTO tables ({_COLUMNS}, id, server_id, arrival) VALUES ({_MARKS}, ?, ?, {_NEXT_ARRIVAL})",
        *(*_columns(table), table.id, table.server, table.place.thread),
    )


async def update(sql: Sql, table: Table, revision: int) -> None:
    """Write the table, unless anything else has since it was read at that revision."""
    changed = await sql.run(
        f"""UPDATE tables SET ({_COLUMNS}) = ({_MARKS}), revision = revision + 1,
            arrival = CASE WHEN thread_id = ? THEN arrival ELSE {_NEXT_ARRIVAL} END
            WHERE id = ? AND revision = ? RETURNING id""",
        *(*_columns(table), table.place.thread, table.place.thread, table.id, revision),
    )
    if not changed:
        raise Overtaken(f"Table {table.id} was written by something else while it was being changed.")


async def set_members(sql: Sql, table_id: str, users: Set[int]) -> None:
    await sql.run("DELETE FROM members WHERE table_id = ?", table_id)
    for user in users:
        await sql.run("INSERT INTO members (table_id, user_id) VALUES (?, ?)", table_id, user)


async def delete(sql: Sql, table_id: str) -> None:
    await sql.run("DELETE FROM tables WHERE id = ?", table_id)


def _columns(table: Table) -> tuple[object, ...]:
    flags = (table.is_open, table.parked is not None, table.dormant, table.computer_due)
    place = (table.place.thread, table.place.message)
    return (*place, table.version, *flags, table.wake_at, table.last, table.shown, as_json(table))


async def _lock(sql: Sql, table_id: str) -> None:
    await sql.lock_servers("SELECT server_id FROM tables WHERE id = ?", table_id)


async def _one(sql: Sql, table_id: str, condition: str) -> Loaded | None:
    with sql.reading(table_id, BAD_ROW):
        rows = await sql.run(f"{_WHOLE} WHERE t.id = ? AND ({condition})", table_id)
    return _unpack(sql, rows[0]) if rows else None


async def _many(sql: Sql, ids: str, condition: str, *values: object) -> list[Loaded]:
    """Those of the tables that the query `ids` finds which meet the condition, oldest first."""
    found = []
    try:
        rows = await sql.run(f"{_WHOLE} WHERE t.id IN ({ids}) AND ({condition}) ORDER BY t.rowid", *values)
    except Damaged:
        for table_id in await sql.column(
            f"SELECT id FROM tables WHERE id IN ({ids}) ORDER BY rowid", *values
        ):
            with suppress(Unreadable):
                if loaded := await _one(sql, table_id, condition):
                    found.append(loaded)
        return found
    for row in rows:
        with suppress(Unreadable):
            found.append(_unpack(sql, row))
    return found


def _unpack(sql: Sql, row: tuple[Any, ...]) -> Loaded:
    table_id, body, rules, latest, shown_rules, shown, downtime, revision = row
    with sql.reading(table_id, BAD_ROW):
        table = _decode(body)
    with sql.reading(table_id, BAD_STATE):
        state = shown_state = unpack(rules, latest) if latest else None
        if table.shown != table.last:
            shown_state = unpack(shown_rules, shown) if shown else None
    return Loaded(table, state, shown_state, downtime, revision)
