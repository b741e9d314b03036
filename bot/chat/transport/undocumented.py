"""Every use of discord.py's private names, which is why its version is pinned."""

from collections.abc import Callable
from typing import Any, Final, Self

import aiohttp
import discord
from discord.gateway import DiscordWebSocket, ReconnectWebSocket
from discord.http import Route
from yarl import URL

Payload = dict[str, Any]
Reconnect = ReconnectWebSocket

_WEEK: Final = 7 * 24 * 60
_PRIVATE: Final = discord.ChannelType.private_thread.value

# Threadtop has no use for voice, so the lack of its libraries deserves no warning.
discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False


def api_url() -> URL:
    return URL(Route.BASE)


def set_api_url(url: str) -> None:
    Route.BASE = url


async def set_connector(client: discord.Client, connector: aiohttp.BaseConnector) -> None:
    """For the next login. The documented option takes one for good, and it closes with a failed login."""
    await client.http.close()
    client.http.connector = connector


# Requests by id. The documented calls need the whole server or thread, which can cost a request more.


async def get_member(client: discord.Client, server: int, user: int) -> None:
    await client.http.get_member(server, user)


async def get_thread_member(client: discord.Client, thread: int, user: int) -> None:
    await client.http.get_thread_member(thread, user)


async def add_to_thread(client: discord.Client, thread: int, user: int) -> None:
    await client.http.add_user_to_thread(thread, user)


async def remove_from_thread(client: discord.Client, thread: int, user: int) -> None:
    await client.http.remove_user_from_thread(thread, user)


async def start_thread(client: discord.Client, channel: int, message: int, name: str) -> None:
    await client.http.start_thread_with_message(channel, message, name=name, auto_archive_duration=_WEEK)


async def start_private_thread(client: discord.Client, channel: int, name: str) -> int:
    """Its members cannot add others."""
    made = await client.http.start_thread_without_message(
        channel, name=name, auto_archive_duration=_WEEK, type=_PRIVATE, invitable=False
    )
    return int(made["id"])


async def find_private_thread(client: discord.Client, server: int, channel: int, ending: str) -> int | None:
    """The bot's private thread whose name ends so. Making one takes no nonce, so a retry could make two."""
    assert client.user is not None
    for thread in (await client.http.get_active_threads(server))["threads"]:
        found = (int(thread["parent_id"]), int(thread["owner_id"]), thread["type"])
        if found == (channel, client.user.id, _PRIVATE) and thread["name"].endswith(ending):
            return int(thread["id"])
    return None


async def edit_thread(client: discord.Client, thread: int, **changes: Any) -> None:
    await client.http.edit_channel(thread, **changes)


async def delete_thread(client: discord.Client, thread: int) -> None:
    await client.http.delete_channel(thread)


# Commands as Discord has them. The command tree would lose an Entry Point command.


async def get_commands(client: discord.Client) -> list[Any]:
    assert client.application_id is not None
    return await client.http.get_global_commands(client.application_id)


async def put_commands(client: discord.Client, commands: list[Any]) -> None:
    assert client.application_id is not None
    await client.http.bulk_upsert_global_commands(client.application_id, commands)


# The gateway


def parsers(client: discord.Client) -> dict[str, Callable[[Payload], None]]:
    """What the library does with each event, by its name. An entry can be replaced."""
    return client._connection.parsers


async def gateway_advice(client: discord.Client) -> tuple[int, URL, discord.SessionStartLimits]:
    """How many shards to run, where to connect them, and how often they may log in."""
    shards, address, limits = await client.http.get_bot_gateway()
    return shards, URL(address), discord.SessionStartLimits(**limits)


def set_shards(client: discord.AutoShardedClient, numbers: list[int], count: int) -> None:
    client._connection.shard_ids, client._connection.shard_count = numbers, count


class Socket:
    """One connection to the gateway. When it has ended, it still holds its session."""

    def __init__(self, socket: DiscordWebSocket) -> None:
        self._socket = socket
        self.poll_event, self.close = socket.poll_event, socket.close

    @classmethod
    async def open(cls, client: discord.Client, shard: int, address: URL) -> Self:
        return cls(await DiscordWebSocket.from_client(client, gateway=address, shard_id=shard, initial=True))

    async def resumed(self, client: discord.Client, proxy: URL | None) -> "Socket":
        old = self._socket
        new = await DiscordWebSocket.from_client(
            client,
            gateway=proxy or old.gateway,
            shard_id=old.shard_id,
            session=old.session_id,
            sequence=old.sequence,
            resume=True,
        )
        return Socket(new)

    @property
    def has_session(self) -> bool:
        return bool(self._socket.session_id)

    @property
    def sequence(self) -> int | None:
        return self._socket.sequence

    @property
    def close_code(self) -> int | None:
        return self._socket.socket.close_code
