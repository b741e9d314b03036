"""Overwriting what damage has kept an erasure from deleting.

These read no index and change no column that has one, so each works unless its own table is damaged.
"""

from collections.abc import Callable
from typing import Literal, TypeVar

import msgspec

from bot.model.table import Table
from bot.model.tournament import Tournament
from bot.store.sql import GARBLED, Sql, as_json

T = TypeVar("T", Table, Tournament)

# The plus, and asking for a column that no index holds, keep the planner to the table itself.
BLANKINGS = (
    "UPDATE ratings SET name = '' WHERE +user_id = ? AND name != ''",
    "UPDATE seeks SET name = '', until = 0 WHERE +user_id = ? AND until != 0",
    "UPDATE papers SET body = '' WHERE +user_id = ? AND body != ''",
)
"""One for each SQL table that holds a name, besides those of games and tournaments."""


async def blank(sql: Sql, blanking: str, user: int) -> None:
    await sql.run(blanking, user)


async def rewrite(sql: Sql, kind: type[T], user: int, edit: Callable[[T, int], None]) -> list[str]:
    """Edit each table or tournament that holds the user's id, and return their ids."""
    name, ids = "tables" if kind is Table else "tournaments", []
    holding = f"FROM {name} WHERE body LIKE '%{user:d}%'"
    await sql.lock_servers(f"SELECT server_id {holding}")
    for rowid, row_id, body in await sql.run(f"SELECT rowid, id, body {holding}"):
        try:
            found = msgspec.json.decode(body, type=kind)
        except GARBLED:
            body = ""
        else:
            edit(found, user)
            body = as_json(found)
        await sql.run(f"UPDATE {name} SET body = ? WHERE rowid = ?", body, rowid)
        ids.append(row_id)
    return ids


async def forget_in_logs(sql: Sql, user: int) -> None:
    await sql.run("UPDATE log SET user_id = NULL WHERE user_id = ?", user)


async def unlist(sql: Sql, name: Literal["members", "entrants"], user: int) -> None:
    """Only after `rewrite`, since it is by these rows that another erasure would find what is left."""
    await sql.run(f"DELETE FROM {name} WHERE user_id = ?", user)
