"""A simulated Discord that runs in real time. Every use of simcord's private parts is here.

That is why its version is pinned. On the page, the same goes for `static/message.js`.
"""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable, Iterator, Mapping
from datetime import UTC, datetime
from pathlib import Path
from typing import Any, cast

import discord
import msgspec
import simcord
from simcord.backend import serializers
from simcord.backend.access import channel_accessible, message_accessible
from simcord.backend.models import Channel, Interaction, Message
from simcord.enums import InteractionType
from simcord.preview._markdown import markdown_tokens

from bot.workers.queues import Idle

__all__ = ["RENDERER", "Contents", "Message", "Simulator", "parsed_markdown"]

log = logging.getLogger(__name__)

RENDERER = Path(simcord.__file__).with_name("preview") / "static"
"""The scripts, styles and fonts with which simcord draws a message."""
# A press is over once the bot is idle again, and that includes every turn of the computer's.
_LONGEST_ANSWER_SECONDS = 600
_POLL_SECONDS = 0.005
_SUBCOMMANDS = (
    discord.AppCommandOptionType.subcommand.value,
    discord.AppCommandOptionType.subcommand_group.value,
)


class Contents(msgspec.Struct):
    """What has happened in the server since it was set up, apart from the bytes of its attachments."""

    threads: list[Channel]
    messages: list[Message]
    seconds_ahead: float


def parsed_markdown(text: str, names: Mapping[str, str]) -> list[dict[str, Any]]:
    """What the renderer takes in place of a text. `names` are the users', by id."""
    return markdown_tokens(text, context={"users": names})


def _localized(spec: dict[str, Any], locale: discord.Locale) -> dict[str, Any]:
    """A command, option or choice, with the fields that Discord adds for a client in that locale."""
    texts = {
        f"{key}_localized": (spec.get(f"{key}_localizations") or {}).get(locale.value, spec.get(key))
        for key in ("name", "description")
    }
    parts = {
        key: [_localized(each, locale) for each in spec.get(key) or ()] for key in ("options", "choices")
    }
    return spec | texts | parts


def _leaves(command: dict[str, Any]) -> Iterator[dict[str, Any]]:
    """The command or, if it is a group, those in it under their whole names."""
    members = [each for each in command["options"] if each["type"] in _SUBCOMMANDS]
    if not members:
        yield command
    for member in members:
        names = {key: f"{command[key]} {member[key]}" for key in ("name", "name_localized")}
        yield from _leaves(member | names)


class Simulator(simcord.Env):
    """Whatever is created before `set_clock` has the same id in every run."""

    def __init__(self, make_bot: Callable[[Idle], discord.Client], bot_name: str) -> None:
        super().__init__(make_bot(self._idle), settle_timeout=_LONGEST_ANSWER_SECONDS)
        self.backend.bot_user.name = bot_name
        self.backend.subscribers.append(self._add_locales)
        self.locale = discord.Locale.american_english
        self._ahead = 0.0
        self._forgotten = 0
        self._newest: Interaction | None = None
        self._skipping = asyncio.Lock()

    async def stop(self) -> None:
        try:
            # Outside this scope the bot would read the real clock, and take the difference for a leap.
            with self._bot_scope():
                closing = asyncio.create_task(self.bot.close())
            await closing
        finally:
            await self.shutdown()

    # Time

    def set_clock(self) -> None:
        self.backend.clock._epoch = datetime.fromtimestamp(time.time() + self._ahead, UTC)

    async def tick(self) -> None:
        """Let the bot do whatever has come due: simcord's clock stands still unless it is moved."""
        self._catch_up()
        self._forgotten += len(self.backend.transcript)
        self.backend.transcript.clear()
        self.backend.http_requests.clear()
        await self.settle()

    async def skip(self, seconds: float) -> None:
        async with self._skipping:
            try:
                await self.advance_time(seconds)
            finally:
                self._ahead = self.now().timestamp() - time.time()

    def _catch_up(self) -> None:
        if not self._skipping.locked():
            self.backend.clock.advance(max(0.0, time.time() + self._ahead - self.now().timestamp()))

    # What there is to see

    @property
    def revision(self) -> int:
        """It grows whenever anything may have changed."""
        return self._forgotten + len(self.backend.transcript)

    def after_each_change(self, callback: Callable[[], None]) -> None:
        """Call back when a message or a thread has changed, before the bot hears that it has."""
        self.backend.subscribers.append(
            lambda event, _payload: callback() if event.startswith(("MESSAGE_", "THREAD_")) else None
        )

    def can_read(self, channel: int, user: int) -> bool:
        return channel_accessible(self.backend, channel, user)

    def messages(self, channel: int, viewer: int) -> list[Message]:
        return [
            message
            for message in self.backend.messages.get(channel, {}).values()
            if message_accessible(self.backend, channel, message, viewer)
        ]

    def handle(self, message: Message) -> simcord.ResponseMessage:
        """The message as a person can press it."""
        return simcord.ResponseMessage(self, message)

    def name_of(self, user: int) -> str:
        return self.backend.users[user].name

    def commands(self, channel: int, user: int) -> dict[str, dict[str, Any]]:
        """Each slash command that the user has there, in the present language, by its whole name."""
        visible = self.backend.visible_commands(user_id=user, channel_id=channel)
        return {leaf["name"]: leaf for each in visible for leaf in _leaves(_localized(each, self.locale))}

    @property
    def files(self) -> dict[str, bytes]:
        """The bytes of the attachments, by address."""
        return self.backend.cdn._blobs

    # Language

    def set_locale(self, locale: discord.Locale) -> None:
        """For every person's client, and for the server."""
        self.locale = locale
        for guild in self.backend.guilds.values():
            guild.preferred_locale = locale.value
            self.backend.emit("GUILD_UPDATE", serializers.guild_create_payload(self.backend, guild))

    def _add_locales(self, event: str, payload: Mapping[str, Any]) -> None:
        if event == "INTERACTION_CREATE":
            for key in payload.keys() & {"locale", "guild_locale"}:
                cast(dict[str, Any], payload)[key] = self.locale.value

    # From one run to the next

    def contents(self) -> Contents:
        threads = [channel for channel in self.backend.channels.values() if channel.is_thread]
        messages = [message for each in self.backend.messages.values() for message in each.values()]
        return Contents(threads, messages, self._ahead)

    def restore(self, contents: Contents) -> None:
        [guild] = self.backend.guilds.values()
        for thread in contents.threads:
            self.backend.channels[thread.id] = thread
            self.backend.messages[thread.id] = {}
            guild.thread_ids.append(thread.id)
        for message in contents.messages:
            self.backend.messages[message.channel_id][message.id] = message
        self._ahead = contents.seconds_ahead

    # Where simcord is made for tests

    def _idle(self, waiting: Awaitable[Any]) -> Awaitable[Any]:
        return self.external_wait(waiting, reason="idle")

    def _begin_operation(self, label: str) -> None:
        """People go on pressing while the computer thinks, which simcord would refuse."""

    def _capture_errors(self) -> None:
        """Errors that reach the bot's own handlers are the bot's to log or to answer."""

    def _record_error(self, error: BaseException) -> None:
        log.error("A task of the bot failed.", exc_info=error)

    def _notify_dispatch_observers(self, interaction: Interaction) -> None:
        self._catch_up()
        # Skipping a day must not make an answer that is on its way late.
        interaction.initial_response_deadline = None
        self._newest = interaction

    async def _settle_internal(self, **details: Any) -> None:
        """A start gets as long as a press, and suggestions do not wait for the computer's turn."""
        asked = self._newest if details.get("dispatch") == "INTERACTION_CREATE" else None
        if asked and asked.type == InteractionType.APPLICATION_COMMAND_AUTOCOMPLETE:
            gives_up_at = time.perf_counter() + 3
            while not asked.responded and time.perf_counter() < gives_up_at:  # noqa: ASYNC110
                await asyncio.sleep(_POLL_SECONDS)
        else:
            details.update(timeout=None, idle=_POLL_SECONDS)
            await super()._settle_internal(**details)
