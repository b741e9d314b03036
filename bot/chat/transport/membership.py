"""Who is still in which server. Discord does not say when someone leaves, so we ask, and remember a while."""

import asyncio
import math

import discord
from cachetools import TTLCache

from bot.chat.transport.undocumented import get_member

_REMEMBERED_FOR = 300.0


class Membership:
    def __init__(self, client: discord.Client) -> None:
        self._client = client
        self._seen: TTLCache[tuple[int, int], bool, float] = TTLCache(
            math.inf, _REMEMBERED_FOR, timer=lambda: asyncio.get_running_loop().time()
        )

    async def holds(self, server: int, user: int) -> bool:
        """Unlike `sending.is_member`, it gives no benefit of the doubt: a table is shown on its word."""
        self._seen.expire()
        if (server, user) not in self._seen:
            try:
                await get_member(self._client, server, user)
            except (discord.NotFound, discord.Forbidden):
                return False
            self._seen[server, user] = True
        return True
