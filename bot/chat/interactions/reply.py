"""The responses to one interaction. The first is its answer if that is ready in time, or else a deferral."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from functools import partial
from pathlib import PurePath
from typing import Any, Literal

import discord
from isal.isal_zlib import crc32
from msgspec.structs import replace

from bot.chat import now
from bot.chat.base_client import BaseClient, Interaction
from bot.chat.messages.double_taps import Tap, safe_from
from bot.chat.messages.screen import Screen
from bot.chat.transport import codes
from bot.chat.transport.sending import NETWORK_TROUBLE, or_as_text, pinging, unarchiving
from render import Picture

_Response = discord.InteractionCallbackResponse[BaseClient]

Manner = Literal["reply", "edit", "silent", "own"]
"""What an interaction expects: a private message, an edit of the private message that was pressed, nothing to
see, or a form or public message, which no deferral may come before."""

_PATIENCE = 0.3
"""The seconds for which an answer is awaited before the interaction is deferred."""
_LONGEST_UPLOAD = 1.25
"""Then one in a first response is given up, while there is still time for a deferral."""
_MOST_IN_HAND = 16
_OLD = 1.0
"""An interaction of this age has no time for an upload. It may have expired, and its sender tried again."""


class Reply:
    def __init__(self, interaction: Interaction, manner: Manner, tap: Tap | None = None) -> None:
        self._interaction = interaction
        self._client = interaction.client
        self._manner = manner
        self._tap = tap
        self._responding = asyncio.Lock()
        self._has_responded = False
        self._is_vacant = manner == "reply"
        """Whether the original response is a message of ours that the next answer is to fill."""
        self._timer: asyncio.Task[None] | None = None

    async def begin(self) -> None:
        """Before any work. At any risk this defers and, if Discord refuses that, raises, so none is done."""
        if self._manner == "own":
            return
        if self._is_at_risk:
            await self._defer()
        else:
            self._timer = asyncio.create_task(self._defer_when_slow())

    async def begin_privately(self) -> None:
        self._manner, self._is_vacant = "reply", True
        await self.begin()

    async def finish(self) -> None:
        """Acknowledge the interaction, if no answer has."""
        if self._manner != "own":
            await self._defer()

    def close(self) -> None:
        if self._timer:
            self._timer.cancel()

    async def show(self, screen: Screen, *, for_now: bool = False) -> None:
        was_vacant = self._is_vacant
        await or_as_text(screen, partial(self._put, in_place=self._manner == "edit"))
        self._is_vacant = for_now and was_vacant

    async def add(self, screen: Screen, *, is_last: bool = False) -> None:
        if self._manner == "edit" and not is_last:
            # A new message as the first response would leave no way to edit the pressed one.
            await self._defer()
        await or_as_text(screen, self._put)
        self._is_vacant = False

    async def publish(self, screen: Screen) -> None:
        await self._defer()
        post = partial(self._interaction.followup.send, allowed_mentions=pinging([]), silent=True)
        await or_as_text(screen, lambda shown: post(**shown.to_send()))

    async def announce(self, screen: Screen, pinged: Sequence[int], *, silent: bool) -> int | None:
        send = partial(
            self._interaction.response.send_message, allowed_mentions=pinging(pinged), silent=silent
        )
        with suppress(discord.HTTPException, *NETWORK_TROUBLE):
            if (response := await self._respond(lambda: send(**screen.to_send()))) and response.message_id:
                return response.message_id
        # After a failure the message may be there all the same, so Discord is asked.
        try:
            return (await self._interaction.original_response()).id
        except discord.NotFound:
            return None

    async def open_form(self, form: discord.ui.Modal) -> None:
        await self._respond(partial(self._interaction.response.send_modal, form))

    @property
    def _is_at_risk(self) -> bool:
        """Whether the first response may be late, or not get through."""
        client = self._client
        is_under_load = len(client.answering) > _MOST_IN_HAND or client.uplink.is_jammed
        is_old = now() - self._interaction.created_at.timestamp() >= _OLD
        return is_under_load or is_old or client.rate_limit.barred_for > 0

    async def _put(self, screen: Screen, *, in_place: bool = False) -> None:
        if self._tap:
            screen = safe_from(self._tap, screen, in_place=in_place)
        kept, pressed = [], self._interaction.message
        if screen.picture and (name := _name_by_content(screen.picture)):
            screen = replace(screen, picture=replace(screen.picture, filename=name))
            kept = [each for each in pressed.attachments if each.filename == name] if pressed else []
        if in_place and kept:
            # Another tap may have replaced it since. Then Discord refuses it or leaves it out.
            try:
                if (message := await self._send(screen, in_place, kept)) and message.attachments:
                    return
            except discord.HTTPException as error:
                if error.code != codes.INVALID_BODY:
                    raise
        await self._send(screen, in_place)

    async def _send(
        self, screen: Screen, in_place: bool, kept: Sequence[discord.Attachment] = ()
    ) -> discord.Message | None:
        """Returns the edited message."""
        interaction, size = self._interaction, 0 if kept else screen.upload_size

        def edit() -> dict[str, Any]:
            return screen.to_edit() | ({"attachments": kept} if kept else {})

        async def first() -> _Response | None:
            async with asyncio.timeout(_LONGEST_UPLOAD if size else None):
                if in_place:
                    return await interaction.response.edit_message(**edit())
                return await interaction.response.send_message(**screen.to_send(), ephemeral=True)

        if not size or (self._client.uplink.is_quick_for(size) and not self._is_at_risk):
            # Whether or not a broken one arrived, what follows gives the answer.
            with suppress(TimeoutError, *NETWORK_TROUBLE):
                if response := await self._respond(first):
                    return response.resource if isinstance(response.resource, discord.Message) else None
        await self._defer()
        if in_place or self._is_vacant:
            return await interaction.edit_original_response(**edit())
        await interaction.followup.send(**screen.to_send(), ephemeral=True)
        return None

    async def _defer_when_slow(self) -> None:
        await self._client.idle(asyncio.sleep(_PATIENCE))
        # The work goes on, and its answer meets the same trouble or gets through.
        with suppress(discord.HTTPException, *NETWORK_TROUBLE):
            await self._defer()

    async def _defer(self) -> None:
        # Without `thinking`, a deferred press is an edit of the pressed message, even a public one.
        await self._respond(
            partial(self._interaction.response.defer, ephemeral=True, thinking=self._is_vacant)
        )

    async def _respond(self, response: Callable[[], Awaitable[_Response | None]]) -> _Response | None:
        """Make the first response. None if there has been one."""
        async with self._responding:
            if self._has_responded or self._interaction.response.is_done():
                return None
            try:
                return await unarchiving(self._client, self._interaction.channel_id or 0, response)
            except discord.HTTPException as error:
                if error.code == codes.TOO_LATE:
                    self._client.uplink.note_lateness()
                # The library sends a response again when its reply is lost.
                if error.code != codes.ALREADY_ACKNOWLEDGED:
                    raise
                self._has_responded = True
                return None


def _name_by_content(picture: Picture) -> str:
    """A later press can know an attachment only by its name. Files to download keep theirs, and get ""."""
    if not (picture.data and picture.alt_text):
        return ""
    name, checksum = PurePath(picture.filename), crc32(picture.data, crc32(picture.alt_text.encode()))
    return f"{name.stem}.{len(picture.data):x}{checksum:08x}{name.suffix}"
