"""What a start checks and writes down, in either kind of database.

A database belongs to one Discord application. Under another's token every server would look as if it had
removed the bot, and be deleted.
"""

from collections.abc import Awaitable, Callable, Set
from typing import NamedTuple

from bot.model.errors import Barred
from bot.model.shards import Shards
from bot.store import heartbeats, metadata, stamps
from bot.store.sql import Sql

ServerIds = Callable[[], Awaitable[Set[int]]]
"""Asks Discord which servers an application is in."""

_OWNER = "application"


class Arrival(NamedTuple):
    application: int | None = None
    """The Discord application whose database it is to be."""
    its_servers: ServerIds | None = None
    adopt: bool = False
    """Even if it is another's."""
    moved: bool = False
    """If it is a copy, its bot had stopped for good, so it is no restored backup."""

    async def require_owner(self, sql: Sql) -> None:
        """It comes before any migration, so that another's database is left as it was."""
        if self.application and not self.adopt and (complaint := await self._complaint(sql)):
            raise Barred(
                f"{sql.location} {complaint}. Correct DISCORD_TOKEN or THREADTOP_DATABASE. "
                "To move its games to this application, run `threadtop run --adopt` once."
            )

    async def settle(self, sql: Sql, shards: Shards) -> None:
        """A change of owner is noted too, until the games have been posted afresh."""
        await stamps.settle(sql, moved=self.moved)
        await heartbeats.recount(sql, shards.count)
        if self.application and await metadata.get(sql, _OWNER) != str(self.application):
            await metadata.put(sql, _OWNER, str(self.application))
            if self.adopt:
                await metadata.put(sql, metadata.ADOPTED, metadata.EVERY_TABLE)

    async def _complaint(self, sql: Sql) -> str | None:
        ours = str(self.application)
        if owner := await metadata.get(sql, _OWNER):
            return (
                None if owner == ours else f"belongs to Discord application {owner}, not this token's {ours}"
            )
        stored = set(await sql.column("SELECT id FROM servers"))
        if not stored or (self.its_servers and stored & await self.its_servers()):
            return None
        return f"seems to be another Discord application's: this token's, {ours}, is in none of its servers"
