"""Whether there may be another table: in a thread, and for a person."""

from bot.model.table import Place
from bot.store import bans, servers, tables
from bot.store.sql import Sql
from bot.tables.caller import Caller
from bot.tables.manager import Batch
from bot.tables.refusals import (
    Banned,
    ThreadTaken,
    TooManyFalseStarts,
    TooManyTables,
)
from bot.tables.time.pace import MINUTE

_MOST_FALSE_STARTS = 5
_FALSE_START_MINUTES = 15


async def is_thread_taken(sql: Sql, thread: int, unless: str = "") -> bool:
    """Whether the thread holds an unfinished table, other than the one with that id."""
    return await tables.open_id_in_thread(sql, thread) not in (None, unless)


async def require_free_thread(sql: Sql, place: Place, unless: str = "") -> None:
    if place.thread and await is_thread_taken(sql, place.thread, unless):
        raise ThreadTaken


async def require_unbanned(sql: Sql, caller: Caller) -> None:
    if await bans.holds(sql, caller.server, caller.id):
        raise Banned


async def require_room(sql: Sql, caller: Caller) -> None:
    """The caller may sit at one more table: the server has not banned them, and they are under its cap."""
    await require_unbanned(sql, caller)
    if await room_left(sql, caller.server, caller.id) <= 0:
        raise TooManyTables((await servers.load(sql, caller.server)).cap)


async def room_left(sql: Sql, server: int, user: int) -> int:
    """At how many more tables the server's cap lets the user sit."""
    held = sum(
        user in table.people and not (table.dormant or table.parked)
        for table, *_ in await tables.open_in_server_with(sql, server, user)
    )
    return (await servers.load(sql, server)).cap - held


async def require_few_false_starts(batch: Batch, host: Caller) -> None:
    """The cap counts only open tables, so opening and closing them could fill a channel with lobbies."""
    since = batch.now - _FALSE_START_MINUTES * MINUTE
    false_starts = sum(
        table.host == host.id and since <= table.touched_at <= batch.now
        for table, *_ in await tables.barely_played(batch.sql, host.id)
    )
    if false_starts >= _MOST_FALSE_STARTS:
        raise TooManyFalseStarts(_MOST_FALSE_STARTS, _FALSE_START_MINUTES)
