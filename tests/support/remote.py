"""simcord for a bot in another process."""

from collections import deque

import discord
from simcord import intents
from simcord.backend import serializers

from tests.support.simulator import Overlapping


class Remote(Overlapping):
    """It runs on the wall clock, and its events go to `publish(name, payload)`.

    A person's action returns when `await answered(interaction)` does.
    """

    def __init__(self, publish, answered, *, deadline):
        super().__init__(discord.Client(intents=discord.Intents(guilds=True)))
        self._answered = answered
        self._deadline = deadline
        self._newest = None
        self._message_states.add(self.bot._connection)
        self.bot.http.get_from_cdn = self._download
        self.backend.clock.now = discord.utils.utcnow
        self.backend.transcript = self.backend.http_requests = deque(maxlen=0)
        self.backend.subscribers.append(publish)

    def greeting(self, is_on_its_shard):
        """What a new session is told: the bot's user, its application's id and its servers."""
        guilds = [
            serializers.guild_create_payload(self.backend, one)
            for one in self.backend.guilds.values()
            if is_on_its_shard(one.id)
        ]
        return serializers.user_payload(self.backend.bot_user), self.backend.application_id, guilds

    @staticmethod
    def is_wanted(event, payload, wanted):
        needed = intents.required_intent(event, payload)
        return needed is None or getattr(wanted, needed)

    async def _download(self, url):
        return self.backend.cdn.get(url)

    def _notify_dispatch_observers(self, interaction):
        self._newest = interaction
        if not self._deadline:
            interaction.initial_response_deadline = None

    async def _settle_internal(self, *, dispatch=None, **_):
        if dispatch == "INTERACTION_CREATE":
            await self._answered(self._newest)
