"""The simulated Discord with a bot in this process.

    async with World(lambda idle: Threadtop(path, idle=idle, shard_count=1), permissions=NEEDED) as world:
        ann, bo = world.people("Ann", "Bo")
        lobby = (await ann.slash(world.channel, "play", game="starcastles")).response
        await bo.click(lobby, label="Join")
        await asyncio.gather(ann.click(lobby, label="Start"), ann.click(lobby, label="Start"))
        assert world.pinged(world.posts(world.thread)[-1]) in (["Ann"], ["Bo"])

Each action returns once the bot has nothing left to do, and gathered actions all reach the bot before it
handles the first. What `Discord` arranges is not awaited: `await world.settle()` lets the bot react to it.
"""

import asyncio
import logging

import aiohttp
import simcord
from simcord.http import router

from tests.support.simulator import Discord, Overlapping, plain_dispatch
from tests.support.traffic import Disconnect, Refusal, Request, Upload

log = logging.getLogger(__name__)

_PATIENCE = 120
_POLL = 0.02


class World(Discord):
    """Its clock is virtual, and starts on 2026-01-01.

    `make_bot(idle)` builds the client, again at each restart; `bot` is the current one. Faults reach the bot
    at once, without discord.py's own retries. Use `async with`, or `start` and `stop`.
    """

    def __init__(self, make_bot, *, permissions=None):
        self._make_bot = make_bot
        bot = make_bot(self._idle)
        super().__init__(_InProcess(bot), permissions, bot.shard_count or 1)
        self._backend.world = self

    @property
    def bot(self):
        return self.env.bot

    async def start(self):
        try:
            await self.env.start()
        except BaseException:
            await self.bot.close()
            raise
        return self

    async def stop(self, *_):
        try:
            await self.stop_bot()
        finally:
            await self.env.shutdown()

    __aenter__ = start
    __aexit__ = stop

    async def settle(self):
        await self.env.settle()

    async def advance(self, time):
        """Let seconds or a timedelta pass. It costs one settling for each timer that comes due."""
        await self.env.advance_time(time if isinstance(time, int | float) else time.total_seconds())

    async def stop_bot(self):
        """Close the bot properly. The server goes on without it until `start_bot`."""
        with self.env._bot_scope():
            closing = asyncio.create_task(self.bot.close())
        await closing

    async def start_bot(self):
        await self.env.restart_bot(self._make_bot(self._idle))

    async def restart(self, downtime=0):
        await self.stop_bot()
        await self.advance(downtime)
        await self.start_bot()

    def _idle(self, awaitable):
        return self.env.idle(awaitable)


class _InProcess(Overlapping):
    def __init__(self, bot):
        super().__init__(bot, settle_timeout=_PATIENCE)
        self._naps = set()

    async def idle(self, awaitable):
        """simcord notices at once that a task has ended, but only polls for one that has gone idle."""
        for nap in self._naps:
            if not nap.expired():
                nap.reschedule(0)
        return await self.external_wait(awaitable, reason="idle")

    async def _settle_internal(self, *, timeout=None, idle=None, **details):  # noqa: ASYNC109
        # simcord allows a start only 5 s, which is too little on a busy machine.
        details.setdefault("_deadline", self._loop.time() + _PATIENCE)
        while True:
            try:
                async with asyncio.timeout(None) as nap:
                    self._naps.add(nap)
                    return await super()._settle_internal(idle=_POLL, **details)
            except TimeoutError:
                if not nap.expired():
                    raise
            finally:
                self._naps.remove(nap)

    def _capture_errors(self):
        """Errors that reach the bot's own handlers are the bot's to log or to answer."""

    def _record_error(self, error):
        log.error("A task of the bot failed", exc_info=error)


def _dispatch_strictly(backend, method, path, *, json=None, params=None, files=None, **details):
    if not hasattr(backend, "world"):
        return plain_dispatch(backend, method, path, json=json, params=params, files=files, **details)
    uploads = tuple(Upload(file.filename, file.fp.read(), file.description) for file in files or ())
    try:
        return backend.world.answer(Request(method, path, json, params or {}, uploads))
    except Refusal as refusal:
        raise simcord.BackendError(refusal.status, refusal.code, refusal.message) from None
    except Disconnect:
        raise aiohttp.ServerDisconnectedError from None


router.dispatch = _dispatch_strictly
