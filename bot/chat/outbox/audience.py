"""Posting in a table's thread, and getting people's attention in the way that each has asked for."""

from collections.abc import Awaitable, Callable, Mapping, Sequence

import discord
from msgspec import Struct

from bot.chat import now
from bot.chat.base_client import BaseClient
from bot.chat.messages.screen import Screen
from bot.chat.outbox import direct_messages
from bot.chat.screens import notices
from bot.chat.transport import sending
from bot.model.delivery import Delivery
from bot.model.people import Profile
from bot.tables.game import Game
from bot.tables.time.allowances import is_excused
from bot.tables.time.availability import is_away, is_quiet

Compose = Callable[[Sequence[int]], Awaitable[Screen]]
"""Makes a message, given the users whom it pings."""


class Told(Struct, frozen=True):
    message: int | None
    pinged: Sequence[int]
    reached: Sequence[int]
    """By a ping or a DM."""
    asleep: Sequence[int]
    """Players whom the message has left out, since it pinged others aloud in their quiet hours."""


class Audience(Struct, frozen=True):
    """The thread and the people that one delivery goes to."""

    client: BaseClient
    game: Game
    delivery: Delivery
    is_plain: bool
    """After a failure: only the ping and the buttons, with as little as possible left to go wrong."""

    @property
    def thread(self) -> discord.PartialMessageable:
        assert self.game.table.place.thread is not None
        return self.client.get_partial_messageable(self.game.table.place.thread)

    async def tell(
        self,
        compose: Compose,
        players: Sequence[int],
        others: Sequence[int],
        known: Mapping[int, Profile] = {},
    ) -> Told:
        """`players` are those whose turn it is. If away, each is told only if their clock runs even so."""
        table, time = self.game.table, now()
        users = [*players, *others]
        profiles = {**known, **await self.client.manager.profiles(set(users) - known.keys())}
        wanted = {
            user: profiles[user]
            for user in users
            if not (
                is_excused(table, user, profiles[user], time)
                if user in players
                else is_away(profiles[user], time)
            )
        }
        by_dm = []
        if not self.is_plain:
            by_dm = await direct_messages.send(self.client, self.game, self.delivery, wanted)
        rest = [user for user in wanted if user not in by_dm]
        awake = [user for user in rest if not is_quiet(profiles[user], time)]
        # A message is silent for everyone or for nobody.
        pinged = awake or [user for user in rest if user in players]
        asleep = [user for user in rest if user in players and user not in pinged]
        return Told(await self.send(compose, pinged, silent=not awake), pinged, [*by_dm, *pinged], asleep)

    async def send(self, compose: Compose, pinged: Sequence[int], *, silent: bool) -> int | None:
        """Returns the message, unless it is only a stand-in."""
        thread, mark = self.thread, self.delivery.mark
        if self.is_plain:
            await sending.send(thread, notices.plain(self.game, mark, pinged), mark, pinged, silent=silent)
            return None
        found = await sending.find(thread, self.delivery)
        return found or await sending.send(thread, await compose(pinged), mark, pinged, silent=silent)
