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

from tests.support.simulator import Discord, InProcess


class World(Discord):
    """Its clock is virtual, and starts on 2026-01-01.

    `make_bot(idle)` builds the client, again at each restart; `bot` is the current one. Faults reach the bot
    at once, without discord.py's own retries. Use `async with`, or `start` and `stop`.
    """

    def __init__(self, make_bot, *, permissions=None):
        self._make_bot = make_bot
        bot = make_bot(self._idle)
        super().__init__(InProcess(bot), permissions, bot.shard_count or 1)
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
        await self.env.close_bot()

    async def start_bot(self):
        await self.env.restart_bot(self._make_bot(self._idle))

    async def restart(self, downtime=0):
        await self.stop_bot()
        await self.advance(downtime)
        await self.start_bot()

    def _idle(self, awaitable):
        return self.env.idle(awaitable)
