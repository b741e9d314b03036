"""What servers are called. The gateway tells a process only of those on its own shards."""

from collections.abc import Iterable
from contextlib import suppress

import aiohttp
import discord
from cachetools import TTLCache

_MOST = 1000
_REMEMBERED_FOR = 3600


class ServerNames:
    def __init__(self, client: discord.Client) -> None:
        self._client = client
        self._asked: TTLCache[int, str] = TTLCache(_MOST, _REMEMBERED_FOR)

    async def of(self, servers: Iterable[int]) -> dict[int, str]:
        """One whose name cannot be had just now is left out."""
        return {server: name for server in servers if (name := await self._name(server))}

    async def _name(self, server: int) -> str | None:
        if guild := self._client.get_guild(server):
            return guild.name
        if server not in self._asked:
            with suppress(discord.HTTPException, aiohttp.ClientError, OSError):
                self._asked[server] = (await self._client.fetch_guild(server, with_counts=False)).name
        return self._asked.get(server)
