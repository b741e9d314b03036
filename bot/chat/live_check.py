"""Making the bot's kinds of request on the real Discord, to see whether it answers as our code assumes."""

import secrets
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial

import discord
from msgspec import structs

from bot.chat.live_results import (
    TROUBLE,
    StepResult,
    Unsettled,
    Wrong,
    attempt,
    expect,
    expect_refusal,
    refusal,
)
from bot.chat.messages.ids import Action, Press
from bot.chat.messages.screen import Button, Screen
from bot.chat.transport import codes, sending, undocumented
from bot.model.delivery import Delivery
from render import Picture

_LARGEST_REQUEST = 25 * 2**20
_TITLE = "Threadtop's live check"


class LiveCheck:
    """Each step says what it found. The first three make the places that the others use."""

    _server: int
    _lobby: int
    _thread: discord.PartialMessageable

    def __init__(
        self, client: discord.AutoShardedClient, channel: int, board: Picture, film: Picture
    ) -> None:
        assert client.user is not None
        assert client.application is not None
        self._client = client
        self._me = client.user.id
        team = client.application.team
        self._owner = (team and team.owner_id) or client.application.owner.id
        self._channel = client.get_partial_messageable(channel)
        self._board, self._film = board, film
        self._made: dict[int, discord.PartialMessageable] = {}
        self._has_thread = False

    async def run(self) -> list[StepResult]:
        results = []
        places = {"channel": self._look, "message": self._message, "thread": self._open_thread}
        steps: list[tuple[str, Callable[[], Awaitable[str]]]] = [
            *places.items(),
            ("members", self._members),
            ("picture", lambda: self._upload(self._board)),
            ("GIF", lambda: self._upload(self._film)),
            ("text", self._text_twin),
            ("edit", self._edit),
            ("ping", self._ping),
            ("nonce", self._repeated_nonce),
            ("refusal", self._nonce_after_refusal),
            ("deleted", self._nonce_after_deletion),
            ("history", self._history),
            ("archive", self._archive),
            ("retire", self._retire),
            ("private", self._private_thread),
            ("DM", self._direct),
            ("gateway", self._gateway),
        ]
        try:
            for subject, step in steps:
                results.append(result := await attempt(subject, step))
                if subject in places and not result.passed:
                    results.append(StepResult("the rest", None, "Not checked until that is mended."))
                    break
        finally:
            if self._made:
                results.append(await attempt("tidying", self._tidy))
        return results

    async def _look(self) -> str:
        channel = await self._client.fetch_channel(self._channel.id)
        if not isinstance(channel, discord.TextChannel):
            raise Wrong("That cannot hold a thread. Give the id of a server's text channel.")
        self._server = channel.guild.id
        return "The bot can see it."

    async def _message(self) -> str:
        self._lobby = await self._post(self._channel, _screen("It tidies up after itself."))
        return "A message with a button was posted."

    async def _open_thread(self) -> str:
        start = partial(undocumented.start_thread, self._client, self._channel.id, self._lobby, _TITLE)
        await start()
        self._thread, self._has_thread = self._client.get_partial_messageable(self._lobby), True
        expect(await sending.is_open(self._client, self._lobby), "A thread does not have its message's id.")
        await expect_refusal(start(), codes.THREAD_EXISTS, "A second thread on one message")
        return "It has its message's id, and cannot be made twice."

    async def _members(self) -> str:
        client, server = self._client, self._server
        await undocumented.get_member(client, server, self._me)
        # No user has a channel's id.
        expect(not await sending.is_member(client, server, self._channel.id), "A stranger seems a member.")
        await undocumented.add_to_thread(client, self._thread.id, await self._guest())
        return "A member is told from a stranger, and can be added to the thread."

    async def _guest(self) -> int:
        """A real person: the application's owner or, if they are not in the server, the server's."""
        if await sending.is_member(self._client, self._server, self._owner):
            return self._owner
        owner = (await self._client.fetch_guild(self._server)).owner_id
        assert owner is not None
        return owner

    async def _upload(self, picture: Picture) -> str:
        message = await self._read_back(Screen(_TITLE, picture=picture))
        expect(message.attachments, "It was refused, so players get text. Allow Attach Files here.")
        expect((message.attachments[0].description or "").strip(), "Its alt text was lost.")
        return f"{len(picture.data):,} bytes were uploaded, with alt text."

    async def _text_twin(self) -> str:
        message = await self._read_back(Screen(_TITLE, picture=self._board).without_upload())
        expect(message.embeds, "The board's text was left out. Allow Embed Links here.")
        return "A board can be posted as text."

    async def _edit(self) -> str:
        await self._channel.get_partial_message(self._lobby).edit(**Screen("Edited.").to_edit())
        message = await self._channel.fetch_message(self._lobby)
        expect(message.content == "Edited." and not message.components, "An edit left old parts behind.")
        return "An edit replaces the words and the buttons."

    async def _ping(self) -> str:
        sent = await self._post(self._thread, _screen(f"<@{self._me}>"), ping=True)
        message = await self._thread.fetch_message(sent)
        expect(message.mentions and message.flags.silent, "A silent ping lost its mention or its silence.")
        return "A message can mention someone, and be silent."

    async def _repeated_nonce(self) -> str:
        mark = _mark()
        first, second = [await self._post(self._thread, _screen("Sent twice."), mark) for _ in range(2)]
        expect(first == second, "A repeated nonce made a second message, so a turn may be posted twice.")
        return "A repeated nonce gives the first message back."

    async def _nonce_after_refusal(self) -> str:
        limit = min((await self._client.fetch_guild(self._server)).filesize_limit, _LARGEST_REQUEST)
        too_large = structs.replace(self._board, data=self._board.data.ljust(limit + 1, b"\0"))
        message = await self._read_back(Screen(_TITLE, picture=too_large))
        if message.attachments:
            raise Unsettled(f"A file of {limit + 1:,} bytes was accepted, so no refusal could be tried.")
        expect(message.embeds, "After a refused upload, its nonce did not post the board's text.")
        return "After a refused upload, the same nonce posts the board's text."

    async def _nonce_after_deletion(self) -> str:
        mark, screen = _mark(), _screen("To be deleted.")
        first = await self._post(self._thread, screen, mark)
        await self._delete(first)
        expect(await sending.is_deleted(self._client, self._thread.id, first), "A deletion cannot be seen.")
        if (again := await sending.send(self._thread, screen, mark, [], silent=True)) not in (None, first):
            self._made[again] = self._thread
            raise Unsettled("A deleted message's nonce posts anew, so a retry can bring a post back.")
        return "A deletion can be seen, and that message's nonce posts nothing."

    async def _history(self) -> str:
        def row(mark: str) -> Delivery:
            return Delivery(0, "post", mark, 0, 0, 0, attempted_at=time.time())

        mark = _mark()
        sent = await self._post(self._thread, _screen("To be found again.", mark), mark)
        expect(
            await sending.find(self._thread, row(mark)) == sent,
            "A post was not found again. Allow Read Message History here, and check this machine's clock.",
        )
        expect(not await sending.find(self._thread, row(_mark())), "A post that was never sent was found.")
        return "A post is found again by the mark in its button."

    async def _archive(self) -> str:
        client, thread = self._client, self._thread
        message = thread.get_partial_message(await self._post(thread, _screen("To be archived.")))
        try:
            await undocumented.edit_thread(client, thread.id, archived=True)
        except discord.Forbidden:
            raise Unsettled("The bot may not archive its thread, so reopening was not tried.") from None
        await expect_refusal(message.edit(content=_TITLE), codes.ARCHIVED, "An edit in an archived thread")
        await sending.unarchiving(client, thread.id, lambda: message.edit(content=_TITLE))
        await undocumented.edit_thread(client, thread.id, archived=True)
        await self._post(thread, _screen("This reopens the thread."))
        await message.edit(content="Reopened.")
        return "An archived thread is reopened by asking, and by posting in it."

    async def _retire(self) -> str:
        try:
            await undocumented.edit_thread(
                self._client, self._thread.id, auto_archive_duration=sending.DAY_IN_MINUTES
            )
        except discord.Forbidden:
            raise Unsettled(
                "The bot may not shorten its thread's time, so a finished game stays listed for a week."
            ) from None
        thread = await self._client.fetch_channel(self._thread.id)
        is_ours = isinstance(thread, discord.Thread) and thread.owner_id == self._me
        expect(is_ours, "The bot is not named as its thread's owner, so it would never shorten one.")
        return "The auto-archive time of the bot's own thread can be shortened."

    async def _private_thread(self) -> str:
        client, channel, name = self._client, self._channel.id, f"{_TITLE} {_mark()}"
        try:
            thread = await undocumented.start_private_thread(client, channel, name)
        except discord.Forbidden:
            raise Unsettled(
                "Only `/play private` needs one. For that, allow Create Private Threads."
            ) from None
        try:
            found = await undocumented.find_private_thread(client, self._server, channel, name)
            expect(found == thread, "A private thread was not found again, so a retry could make two.")
            await self._add_and_remove(thread, await self._guest())
        finally:
            await self._discard(thread)
        return "A private thread can be made and found again, and a person added to it and removed."

    async def _add_and_remove(self, thread: int, guest: int) -> None:
        for request, deed, outcome in (
            (undocumented.add_to_thread, "added to", "a private game would stay paused"),
            (undocumented.remove_from_thread, "removed from", "a removed player could read on"),
        ):
            try:
                await request(self._client, thread, guest)
            except discord.Forbidden as error:
                raise Wrong(
                    f"A person could not be {deed} a private thread ({refusal(error)}), so {outcome}. "
                    "Let the application's owner see this channel, or give the bot Manage Threads."
                ) from None

    async def _discard(self, thread: int) -> bool:
        """False if it could at most be archived."""
        try:
            await undocumented.delete_thread(self._client, thread)
        except discord.Forbidden:
            with suppress(discord.Forbidden):
                await undocumented.edit_thread(self._client, thread, archived=True)
            return False
        return True

    async def _direct(self) -> str:
        try:
            direct = await self._client.create_dm(discord.Object(self._owner))
            await self._post(self._client.get_partial_messageable(direct.id), Screen(_TITLE))
        except discord.HTTPException as error:
            raise Unsettled(
                f"The application's owner got none ({refusal(error)}). Such a player is pinged in the thread."
            ) from None
        return "The application's owner was sent one."

    async def _gateway(self) -> str:
        logins = await self._client.fetch_session_start_limits()
        left = f"{logins.remaining} of the day's {logins.total} logins are left."
        expect(logins.remaining > logins.total / 10, f"Only {left} Is the bot restarting in a loop?")
        return left

    async def _tidy(self) -> str:
        # A deletion can be refused in an archived thread.
        for message, place in reversed(list(self._made.items())):
            with suppress(*TROUBLE):
                await sending.unarchiving(self._client, place.id, partial(self._delete, message))
        if self._made:
            raise Unsettled(f"Of its messages, {len(self._made)} could not be deleted. Delete them by hand.")
        if self._has_thread and not await self._discard(self._thread.id):
            return f'Its messages are deleted. The bot may not delete the empty thread "{_TITLE}".'
        return "All that it made is deleted."

    async def _post(
        self, place: discord.PartialMessageable, screen: Screen, mark: str = "", *, ping: bool = False
    ) -> int:
        message = await sending.send(place, screen, mark or _mark(), [self._me] if ping else [], silent=True)
        if message is None:
            raise Wrong("Discord took a new post for a deleted one, so a turn would not be posted.")
        self._made[message] = place
        return message

    async def _read_back(self, screen: Screen) -> discord.Message:
        return await self._thread.fetch_message(await self._post(self._thread, screen))

    async def _delete(self, message: int) -> None:
        with suppress(discord.NotFound):
            await self._made[message].get_partial_message(message).delete()
        del self._made[message]


def _mark() -> str:
    return secrets.token_hex(8)


def _screen(words: str, mark: str = "") -> Screen:
    return Screen(f"{_TITLE}: {words}", [[Button("A test", Press(Action.RECAP, detail=mark))]])
