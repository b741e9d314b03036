"""Starting and stopping the demo: the real bot, a simulated server, and its page on loopback."""

import asyncio
import logging
import socket
import threading
import webbrowser
from collections.abc import AsyncIterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import AsyncExitStack, asynccontextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

import msgspec
from aiohttp import web

from bot.chat.client import Threadtop
from bot.demo import saved_server
from bot.demo.access import Access
from bot.demo.routes import Routes
from bot.demo.server import PEOPLE, Server, Visit
from bot.model.errors import StoreError
from games import CATALOG
from games.core.language import ENGLISH

log = logging.getLogger(__name__)


class DemoError(Exception):
    """The demo cannot start. The message is one line for whoever started it."""


class Page(NamedTuple):
    url: str
    """It holds the secret."""
    opening: Visit
    """Who and where a browser is when it first opens the address."""


@asynccontextmanager
async def demo_page(
    game: str | None = None,
    *,
    two_seats: bool = False,
    port: int | None = None,
    keep: Path | None = None,
    opens_browser: bool = False,
) -> AsyncIterator[Page]:
    """The page opens on the welcome or, with a `game`, on a new table of it."""
    async with AsyncExitStack() as stack:
        listener = stack.enter_context(_listen(port))
        server = await _start_server(stack, keep)
        opening = await _start_game(server, game, two_seats) if game else server.visit(PEOPLE[0])
        access = Access(listener.getsockname()[1], server.secret)
        runner = web.AppRunner(
            Routes(server, opening, access).application, access_log=None, shutdown_timeout=0.5
        )
        await runner.setup()
        stack.push_async_callback(runner.cleanup)
        await web.SockSite(runner, listener).start()
        if opens_browser:
            # Some browsers do not return until they are closed.
            threading.Thread(target=webbrowser.open, args=(access.single_use_address(),), daemon=True).start()
        yield Page(access.address, opening)


def _listen(port: int | None) -> socket.socket:
    try:
        return socket.create_server(("127.0.0.1", port or 0))
    except OSError as error:
        raise DemoError(
            f"Cannot serve the demo: {error}." + (" Try another --port." if port else "")
        ) from error


async def _start_server(stack: AsyncExitStack, keep: Path | None) -> Server:
    folder = keep or Path(stack.enter_context(TemporaryDirectory(prefix="threadtop-demo-")))
    search_threads = stack.enter_context(ThreadPoolExecutor(1))
    drawing_threads = stack.enter_context(ThreadPoolExecutor(2))
    server = Server(
        lambda idle: Threadtop(
            folder / "demo.db",
            idle=idle,
            search_threads=search_threads,
            drawing_threads=drawing_threads,
            shard_count=1,
            always_sync=True,
        )
    )
    stopping = await stack.enter_async_context(AsyncExitStack())
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        saved_server.load(server, folder)
        if keep:
            # The bot never repeats a post that it knows to have arrived, so that is on the disk by then.
            server.discord.after_each_change(lambda: _save(server, keep))
        server.discord.set_clock()
        stack.push_async_callback(server.discord.stop)
        await server.discord.start()
    except StoreError as error:
        raise DemoError(str(error)) from error
    except (OSError, msgspec.DecodeError) as error:
        raise DemoError(f"Cannot keep the demo in {folder}: {error}. Try another folder.") from error
    stack.callback(asyncio.create_task(_keep_time(server)).cancel)
    if keep:
        # Only now is the folder known to be ours. The last save follows the bot's last post.
        stopping.callback(_save, server, keep)
        stack.callback(asyncio.create_task(_keep_saving(server, keep)).cancel)
    return server


async def _keep_time(server: Server) -> None:
    while True:
        await asyncio.sleep(1)
        await server.discord.tick()


async def _keep_saving(server: Server, folder: Path) -> None:
    """For what no event announces, such as private messages and the language."""
    saved = None
    while True:
        if saved != server.discord.revision:
            saved = server.discord.revision
            _save(server, folder)
        await asyncio.sleep(1)


def _save(server: Server, folder: Path) -> None:
    try:
        saved_server.save(server, folder)
    except OSError as error:
        log.warning("The demo's messages could not be kept: %s", error)


async def _start_game(server: Server, game: str, two_seats: bool) -> Visit:
    """The new game's thread, as the person who is to act."""
    host, guest = (server.people[name] for name in PEOPLE[:2])
    threads, language = len(server.games.threads), server.language
    # The lobby's buttons are found by their labels.
    server.speak(ENGLISH)
    lobby = (await host.slash(server.games, "play", game=game, practice=not two_seats)).response
    if lobby and two_seats and not lobby.ephemeral:
        await guest.click(lobby, label="Join")
        seats = CATALOG[game].players
        for _ in range(seats[0] - 2):
            if settings := (await host.click(lobby, label="Settings")).response:
                await host.click(settings, label="Add computer")
        # A full table starts by itself.
        if max(seats[0], 2) < seats[-1]:
            await host.click(lobby, label="Start")
    server.speak(language)
    if len(server.games.threads) == threads:
        raise DemoError(f"The game did not start. The bot said: {lobby.content if lobby else 'nothing'}")
    thread = server.games.threads[-1]
    is_guests_turn = thread.last_message and guest.mention in thread.last_message.content
    return Visit(server, (guest if is_guests_turn else host).name, thread)
