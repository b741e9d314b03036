"""The computer's opinions of games that are over."""

from contextlib import suppress

import msgspec

from bot.model.errors import Damaged
from bot.store.sql import GARBLED, Sql, as_json
from games.computer.review import Opinion


async def load(sql: Sql, table_id: str, rules: int) -> Opinion | None:
    """None too for one that is damaged or was made under other rules, since it can be worked out again."""
    statement = "SELECT body FROM reviews WHERE table_id = ? AND rules = ?"
    with suppress(Damaged, *GARBLED):
        if body := await sql.value(statement, table_id, rules):
            return msgspec.json.decode(body, type=Opinion)
    return None


async def save(sql: Sql, table_id: str, rules: int, opinion: Opinion) -> None:
    """Nothing is saved for a table that has been deleted meanwhile."""
    await sql.run(
        """INSERT INTO reviews (table_id, rules, body) SELECT id, ?, ? FROM tables WHERE id = ?
           ON CONFLICT (table_id) DO UPDATE SET rules = excluded.rules, body = excluded.body""",
        *(rules, as_json(opinion), table_id),
    )
