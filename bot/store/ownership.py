"""Which Discord application a database belongs to.

Under another application's token every server would look as if it had removed the bot, and be deleted.
"""

import json
from hashlib import sha256
from importlib.resources import files

from bot.model.errors import Barred
from bot.store import metadata
from bot.store.sql import Sql

_WHAT_TO_DO = (
    "Correct DISCORD_TOKEN or THREADTOP_DATABASE. "
    "To move its games to this application, run `threadtop run --adopt` once."
)


async def require_owner(sql: Sql, application: int) -> None:
    """It only reads, and works on every schema."""
    if complaint := await _complaint(sql, application):
        raise Barred(f"{sql.location} {complaint}. {_WHAT_TO_DO}")


async def claim(sql: Sql, application: int) -> None:
    """Write the owner down. A change of owner is noted too, until the games have been posted afresh."""
    if await metadata.get(sql, "application") == str(application):
        return
    if await _complaint(sql, application):
        await metadata.put(sql, metadata.ADOPTED, metadata.EVERY_TABLE)
    await metadata.put(sql, "application", str(application))


async def _complaint(sql: Sql, application: int) -> str | None:
    if owner := await metadata.get(sql, "application"):
        is_ours = owner == str(application)
        return None if is_ours else f"belongs to Discord application {owner}, not this token's {application}"
    if await metadata.get(sql, "commands") in ("", _first_release_digest(application)):
        return None
    return f"seems to belong to another Discord application than this token's {application}"


def _first_release_digest(application: int) -> str:
    """Release 0.1 kept no id, only this digest of the id and the commands that it registered."""
    commands = json.loads(files("bot.store").joinpath("commands-0.1.json").read_bytes())
    return sha256(json.dumps([application, commands], sort_keys=True).encode()).hexdigest()
