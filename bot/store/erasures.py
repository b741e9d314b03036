"""The database's own list of erasures, and the ids that they may be matched with."""

import secrets

import msgspec

from bot.model.erasure import Erasure
from bot.store.sql import Sql

_USERS = """SELECT user_id FROM members UNION SELECT user_id FROM entrants UNION SELECT user_id FROM profiles
            UNION SELECT user_id FROM ratings UNION SELECT user_id FROM papers UNION SELECT user_id FROM seeks
            UNION SELECT guest_id FROM invitations UNION SELECT host_id FROM invitations
            UNION SELECT user_id FROM results"""


async def load(sql: Sql) -> set[Erasure]:
    return {Erasure(*row) for row in await sql.run("SELECT key, fingerprint, erased_at FROM erasures")}


async def add(sql: Sql, erasure: Erasure) -> None:
    await sql.run(
        "INSERT INTO erasures (key, fingerprint, erased_at) VALUES (?, ?, ?) ON CONFLICT DO NOTHING",
        *msgspec.structs.astuple(erasure),
    )


async def key_in_use(sql: Sql) -> str | None:
    """Erasures share a key, so that matching them takes one hash for each person."""
    key: str | None = await sql.value("SELECT min(key) FROM erasures")
    return key


def new_key() -> str:
    return secrets.token_hex(16)


async def stored_users(sql: Sql) -> list[int]:
    """Everyone of whom there is anything to erase."""
    return await sql.column(_USERS)
