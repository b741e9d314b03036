"""Reaching Discord: logging in, serving until stopped, and saying in one line why that failed."""

import asyncio
import logging
from collections.abc import AsyncIterator, Callable, Iterator, Mapping
from contextlib import AbstractAsyncContextManager, asynccontextmanager, contextmanager, nullcontext
from dataclasses import dataclass, field
from typing import Any

import aiohttp
import discord
from yarl import URL

from bot.chat.client import Threadtop
from bot.chat.command_sync import ENTRY_POINT
from bot.chat.transport import portal, undocumented
from bot.chat.transport.gateway import GatewayUnreachable
from bot.chat.transport.permissions import invite_link
from bot.model.location import Location
from bot.workers.start_report import describe_start

log = logging.getLogger(__name__)

Companion = Callable[[Threadtop], AbstractAsyncContextManager[object]]
"""Something that runs beside the bot, from before it logs in."""

LOOK_UP_SECONDS = 30
_AUTHENTICATION_FAILED = 4004


class DiscordError(Exception):
    """Discord cannot be used. The message is one line for the operator."""


class TokenRejected(DiscordError):
    def __init__(self) -> None:
        super().__init__(
            "Discord rejected the token in DISCORD_TOKEN. "
            "Reset it on the Bot page of the developer portal, then run `threadtop setup`."
        )


@dataclass(frozen=True)
class Access:
    """A token, and the proxies that stand in for Discord's own addresses."""

    token: str = field(repr=False)
    api_url: str | None = None
    gateway_url: str | None = None


@dataclass(frozen=True)
class Application:
    """What Discord holds about a bot. `problems` and `pitfalls` are as in `portal`."""

    id: int
    name: str
    invite_link: str
    in_a_server: bool
    commands: list[Any]
    problems: list[str]
    pitfalls: list[str]


@asynccontextmanager
async def visiting(access: Access) -> AsyncIterator[discord.AutoShardedClient]:
    """A client that is logged in but not on the gateway, so a running bot is not disturbed."""
    with _explained(access):
        async with discord.AutoShardedClient(
            intents=discord.Intents(guilds=True), allowed_mentions=discord.AllowedMentions.none()
        ) as client:
            async with asyncio.timeout(LOOK_UP_SECONDS):
                await _log_in(client, access)
            yield client


async def look_up(access: Access) -> Application:
    """Ask Discord about the token's bot, without changing anything."""
    async with visiting(access) as client, asyncio.timeout(LOOK_UP_SECONDS):
        application = client.application
        assert application is not None
        commands = await undocumented.get_commands(client)
        return Application(
            id=application.id,
            name=application.name,
            invite_link=invite_link(application.id),
            in_a_server=bool([server async for server in client.fetch_guilds(limit=1)]),
            commands=[command for command in commands if command.get("type") != ENTRY_POINT],
            problems=list(portal.problems(application)),
            pitfalls=list(portal.pitfalls(application)),
        )


def unsynced_commands(application: Application, database: Location) -> list[str]:
    """The commands that Discord lacks, has in another form, or has although they are gone."""
    tree = Threadtop(database).tree
    ours = {command.name: _outline(command.to_dict(tree)) for command in tree.get_commands()}
    theirs = {command["name"]: _outline(command) for command in application.commands}
    return [f"/{name}" for name in sorted(ours | theirs) if ours.get(name) != theirs.get(name)]


def _outline(command: Mapping[str, Any]) -> list[object]:
    """What a player sees of a command or an option. Discord drops and adds other fields as it stores them."""
    choices = [choice["value"] for choice in command.get("choices", ())]
    return [command["name"], command["description"], choices, *map(_outline, command.get("options", ()))]


async def serve(
    access: Access,
    database: Location,
    stop: asyncio.Event,
    say: Callable[[str], None],
    *,
    companion: Companion = nullcontext,
    **options: Any,
) -> None:
    """Run the bot until `stop` is set. The options are those of `Threadtop`."""
    bot = Threadtop(database, gateway_url=access.gateway_url, **options)

    async def connect() -> None:
        application = await _log_in(bot, access)
        say(await describe_start(bot.manager))
        say(f"Logged in as {application.name}. Invite it to a server with this link:")
        say(invite_link(application.id))
        await bot.connect()

    with _explained(access):
        async with bot, companion(bot):
            connecting = asyncio.create_task(connect())
            stopping = asyncio.create_task(stop.wait())
            endings = (connecting, stopping)
            done, _ = await asyncio.wait(endings, return_when=asyncio.FIRST_COMPLETED)
            # Python 3.11's wait_for, which discord.py connects under, can swallow a cancellation.
            while [ending for ending in endings if ending.cancel()]:
                await asyncio.wait(endings, timeout=1)
            if not stop.is_set():
                done.pop().result()
            log.info("Stopping.")


async def _log_in(client: discord.Client, access: Access) -> discord.AppInfo:
    if access.api_url:
        undocumented.set_api_url(access.api_url)
    try:
        await client.login(access.token)
    except (TypeError, KeyError) as error:
        # discord.py takes whatever page comes back first for the bot's user.
        if client.user is None:
            raise _api_unreachable(access) from error
        raise
    assert client.application is not None
    return client.application


def _unreachable(address: URL, setting: str | None) -> DiscordError:
    advice = f"Check {setting} and the proxy." if setting else "Check the network, and try again."
    return DiscordError(f"Cannot reach Discord at {address.host}:{address.port}. {advice}")


def _api_unreachable(access: Access) -> DiscordError:
    return _unreachable(undocumented.api_url(), access.api_url and "DISCORD_API_URL")


@contextmanager
def _explained(access: Access) -> Iterator[None]:
    advice = "Check DISCORD_API_URL and the proxy." if access.api_url else "Try again in a few minutes."
    try:
        yield
    except discord.LoginFailure as error:
        raise TokenRejected from error
    except discord.ConnectionClosed as error:
        if error.code == _AUTHENTICATION_FAILED:
            raise TokenRejected from error
        raise DiscordError(f"Discord closed the gateway for good, with code {error.code}.") from error
    except discord.HTTPException as error:
        raise DiscordError(
            f"Discord answered with status {error.status}, code {error.code}. {advice}"
        ) from error
    except GatewayUnreachable as error:
        raise _unreachable(error.address, access.gateway_url and "DISCORD_GATEWAY_URL") from error
    except discord.GatewayNotFound as error:
        raise DiscordError(f"Discord did not say where its gateway is. {advice}") from error
    except (aiohttp.ClientError, ConnectionError, TimeoutError) as error:
        raise _api_unreachable(access) from error
