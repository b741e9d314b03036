"""Finding out what in the database cannot be read. It writes nothing."""

from msgspec import Struct

from bot.model.errors import Unreadable
from bot.store import log, people, searches, servers, set_aside, tables
from bot.store.sql import Sql
from bot.tables.game import Game


class Damage(Struct, frozen=True):
    what: str
    reason: str


async def unreadable_rows(sql: Sql) -> list[Damage]:
    """Every table and every setting that cannot be read, whether or not the bot has met it.

    A game's bug may show only in play, so the tables that the bot has set aside count too.
    """
    met = await set_aside.reasons(sql)
    found = [
        Damage(f"Table {table_id}", reason)
        for table_id in await searches.all_ids(sql)
        if (reason := await fault_of(sql, table_id) or met.get(table_id))
    ]
    owners = [f"user {user}" for user in await people.with_unreadable_profiles(sql)]
    owners += [f"server {server}" for server in await servers.with_unreadable_settings(sql)]
    reason = "they cannot be read, so the defaults apply"
    return found + [Damage(f"The settings of {owner}", reason) for owner in owners]


async def fault_of(sql: Sql, table_id: str) -> str | None:
    """Read the table with its whole log, and say what is wrong, if anything is."""
    try:
        if loaded := await tables.load_even_if_set_aside(sql, table_id):
            game = Game(loaded.table, loaded.latest, loaded.shown, sql.events.publish)
            game.require_readable()
            await log.entries(sql, table_id, 0, game.table.last)
            for saved in await log.states(sql, table_id, 0, game.table.last):
                game.decode(saved)
    except Unreadable as error:
        return error.reason
    return None
