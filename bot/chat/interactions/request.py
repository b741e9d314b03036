"""One interaction, as its handler sees it. Only `publish` and `announce` answer in public."""

import asyncio
import functools
import logging
import secrets
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Coroutine, Sequence
from contextlib import AbstractAsyncContextManager, ExitStack, asynccontextmanager, suppress
from typing import Any, Concatenate, ParamSpec

import aiohttp
import discord

from bot.chat import languages
from bot.chat.base_client import Interaction
from bot.chat.interactions.reply import Manner, Reply
from bot.chat.messages.double_taps import Tap
from bot.chat.messages.ids import Action, Press
from bot.chat.messages.markdown import escape, link
from bot.chat.messages.screen import Screen
from bot.chat.transport import codes
from bot.chat.transport.sending import NETWORK_TROUBLE
from bot.model.errors import Damaged, StoreError, Unreadable
from bot.model.people import Profile
from bot.model.table import Table
from bot.tables import roster
from bot.tables.actions import profiles, servers
from bot.tables.caller import Caller, Person, tidy_name
from bot.tables.change import Change
from bot.tables.game import Game
from bot.tables.refusals import NoSuchTable, Refusal
from bot.tables.results import history
from bot.words import _
from bot.words.languages import nearest
from bot.words.reading.plain import Unclear
from bot.words.refusals import explain
from games import IllegalMove
from games.core.errors import BadSetup
from games.core.language import current_language, speaking

log = logging.getLogger(__name__)

P = ParamSpec("P")
Suggestions = list[discord.app_commands.Choice[str]]

_FROM_OUTSIDE_A_PRIVATE_THREAD = {Action.RULES, Action.REMATCH, Action.END}
_FROM_ANYWHERE = {
    *(Action.PLAY, Action.CHOOSE, Action.REVISIT, Action.CONFIRM, Action.UNDO, Action.HINT, Action.PLAN),
    *(Action.SHEET, Action.TEXT, Action.PICTURE, Action.RECAP, Action.HISTORY, Action.RULES, Action.MORE),
    *(Action.TRY, Action.IF_THEN, Action.NOTES, Action.EDIT_NOTES, Action.SAVE_NOTES),
}
"""What a player may press outside the table's server, where their permissions in it are not known."""


class Declined(Exception):
    """What the chat itself turns down. The text is Markdown, in which people's text is already escaped."""

    def __init__(self, markdown: str) -> None:
        super().__init__(markdown)
        self.markdown = markdown


class Request:
    def __init__(
        self, interaction: Interaction, manner: Manner, table_id: str = "", tap: Tap | None = None
    ) -> None:
        self.interaction = interaction
        self.client = interaction.client
        self.manager = interaction.client.manager
        self.user = interaction.user.id
        self.profile = Profile()
        """Their settings, as they were before the handler began."""
        self._reply = Reply(interaction, manner, tap)
        self._table_id = table_id
        self._speech = ExitStack()

    @property
    def caller(self) -> Caller:
        if self.interaction.guild_id is None:
            raise Declined(
                _("Games are played in a server. Go to a channel of one that I am in, and try there.")
            )
        name, language = person(self.interaction.user).name, languages.of_guild(self.interaction)
        return Caller(self.user, name, self.interaction.guild_id, language)

    async def public_language(self) -> str:
        """The server's, for what is posted outside a table."""
        return nearest(await servers.language_for(self.manager, self.caller))

    @property
    def may_manage_threads(self) -> bool:
        """In the channel where they pressed or typed."""
        allowed = self.interaction.permissions
        return self.interaction.guild_id is not None and (allowed.manage_threads or allowed.administrator)

    @property
    def picked(self) -> str:
        """The value chosen in a select; empty for a button."""
        data: Any = self.interaction.data or {}
        return str(next(iter(data.get("values") or ()), ""))

    @property
    def typed(self) -> dict[str, str]:
        """What each field of a submitted form holds."""
        data: Any = self.interaction.data or {}
        fields = (each["component"] for each in data.get("components", ()) if "component" in each)
        return {field["custom_id"]: field.get("value") or "" for field in fields}

    async def game(self, press: Press) -> Game:
        """The pressed table. An id is only a claim: it must be in sight here, or the presser's own."""
        game = await self.manager.game(press.table)
        table = game.table
        is_here = self.interaction.channel_id in (table.place.thread, table.place.lobby)
        if table.place.private and table.opening and press.action not in _FROM_OUTSIDE_A_PRIVATE_THREAD:
            is_here = self.interaction.channel_id == table.place.thread
        if table.server != self.interaction.guild_id:
            if game.seat_of(self.user) is None or not await self.belongs_at(game):
                raise NoSuchTable
            if not self.may_press(press.action, table):
                raise Declined(_("That can only be done in the game's own server: {link}", link=link(table)))
        elif not is_here and not await self._may_look_from_elsewhere(table):
            raise Declined(_("That table is somewhere else now. /tables lists the ones that you can watch."))
        return game

    def may_press(self, action: Action, table: Table) -> bool:
        """Whether that action can be taken at the table from the server or DM where they are."""
        return table.server == self.interaction.guild_id or action in _FROM_ANYWHERE

    async def _may_look_from_elsewhere(self, table: Table) -> bool:
        """Those whom the table names, unless they were removed from a private game."""
        if self.user not in table.names:
            return False
        if self.user in table.people or not table.place.private:
            return True
        return self.user not in await history.removed_players(self.manager.reader, table)

    async def belongs_at(self, game: Game) -> bool:
        """Whether this person is still in the table's server."""
        server = game.table.server
        return server == self.interaction.guild_id or await self.client.membership.holds(server, self.user)

    async def game_here(self) -> Game:
        """The table of the thread in which a command was typed."""
        caller = self.caller
        if game := await self.manager.game_in_or_unreadable(self.interaction.channel_id or 0):
            self._table_id = game.table.id
            return game
        if mine := await self.manager.games_of(caller.id, caller.server):
            mine[0].require_unparked()
            raise Declined(
                _(
                    "Use that in a game's thread, such as {link}. `/games` lists yours.",
                    link=link(mine[0].table),
                )
            )
        raise Declined(
            _("Use that in a game's thread. /play starts a game, and /tables lists those under way.")
        )

    def changing(self, game: Game) -> AbstractAsyncContextManager[Change]:
        """A change made by this person, which also takes up their nickname in the table's server."""
        return self._changing(game.table.id)

    async def changing_here(self) -> AbstractAsyncContextManager[Change]:
        """`changing` the `game_here`, without reading an unfinished table twice."""
        table_id = await self.manager.open_id_in(self.interaction.channel_id or 0)
        self._table_id = table_id or (await self.game_here()).table.id
        return self._changing(self._table_id)

    @asynccontextmanager
    async def _changing(self, table_id: str) -> AsyncIterator[Change]:
        async with self.manager.changing(table_id) as change:
            if self.interaction.guild_id == change.table.server:
                roster.refresh_name(change.table, person(self.interaction.user))
            yield change

    async def keep_private(self) -> None:
        """For a command that is `answered_in_public`, when its answer turns out to be private."""
        await self._reply.begin_privately()

    async def show(self, screen: Screen) -> None:
        """Answer, in place of the private message that was pressed if there is one."""
        await self._reply.show(screen)

    async def show_for_now(self, screen: Screen) -> None:
        """Answer with something that the next answer replaces."""
        await self._reply.show(screen, for_now=True)

    async def add(self, screen: Screen) -> None:
        """Answer without disturbing what is on show."""
        await self._reply.add(screen)

    async def publish(self, screen: Screen) -> None:
        """Follow a press on a private message with one that the whole channel sees, and that pings nobody."""
        await self._reply.publish(screen)

    async def announce(
        self, screen: Screen, pinged: Sequence[int] = (), *, silent: bool = False
    ) -> int | None:
        """Answer a command that is `answered_in_public`. Gives the message's id, or None if it failed."""
        return await self._reply.announce(screen, pinged, silent=silent)

    async def open_form(self, form: discord.ui.Modal) -> None:
        """For a press that the router knows to open one."""
        await self._reply.open_form(form)

    async def serve(self, handler: Callable[[], Awaitable[None]]) -> None:
        """Run the handler, and turn whatever it raises into an answer."""
        task = asyncio.current_task()
        assert task is not None
        self.client.answering.add(task)
        try:
            with self._speech:
                self._speech.enter_context(speaking(languages.of_interaction(self.interaction)))
                if problem := await self._run(handler):
                    with suppress(discord.HTTPException, *NETWORK_TROUBLE):
                        await self._reply.add(Screen(problem), is_last=True)
        finally:
            self._reply.close()
            self.client.answering.discard(task)

    async def _run(self, handler: Callable[[], Awaitable[None]]) -> str:
        try:
            if self.client.is_stopping:
                return _("I am restarting, and nothing was changed. Try again in a minute.")
            if not self.client.press_limit.allows(self.user, time.monotonic()):
                return _("That is too fast for me, and nothing was changed. Wait a second, then try again.")
            await self._reply.begin()
            of_discord = current_language()
            with suppress(Damaged):
                self.profile = await self.manager.profile(self.user)
            self._speech.enter_context(speaking(languages.of_person(self.profile, of_discord)))
            await handler()
            await self._reply.finish()
            if self.profile.direct and self.profile.discord_language != of_discord:
                with suppress(StoreError):
                    await profiles.note_discord_language(self.manager, self.user, of_discord)
        except Declined as declined:
            return declined.markdown
        except Refusal as refusal:
            return escape(explain(refusal))
        except (IllegalMove, BadSetup, Unclear) as error:
            return escape(str(error))
        except Unreadable as error:
            return _(
                "I cannot read this table just now, so it is set aside: it is kept whole, and no clock runs. "
                "Ask whoever runs this bot to look at table `{table}`.",
                table=error.table_id,
            )
        except StoreError as error:
            log.warning("%s: a request was refused. %s", self._where(), error)
            if self.manager.may_have_saved(error):
                return _(
                    "I lost touch with my database while saving, so I cannot tell whether that went through. "
                    "Your game is safe. In a minute, look at how it stands before you try again."
                )
            return _(
                "I cannot save right now, so nothing was changed and your game is safe. Try again later."
            )
        except Exception as error:
            if _is_lost_reply(error):
                log.warning("%s: an answer did not reach Discord: %r", self._where(), error)
                return _(
                    "My answer did not get through. Press Play, or use `/board`, to see how things stand."
                )
            reference = secrets.token_hex(4)
            log.exception("%s: a request failed. Reference %s.", self._where(), reference)
            return _(
                "Something went wrong on my side, but your game is safe. Try again, or try another move. "
                "If it keeps happening, give whoever runs this bot the reference `{reference}`.",
                reference=reference,
            )
        return ""

    def _where(self) -> str:
        return f"Table {self._table_id}" if self._table_id else "Outside a table"


Handler = Callable[[Request, Press], Awaitable[None]]


def answered(
    command: Callable[Concatenate[Request, P], Awaitable[None]], manner: Manner = "reply"
) -> Callable[Concatenate[Interaction, P], Coroutine[Any, Any, None]]:
    """Give a slash command a `Request` in place of its interaction."""

    @functools.wraps(command)
    async def callback(interaction: Interaction, /, *args: P.args, **kwargs: P.kwargs) -> None:
        request = Request(interaction, manner)
        await request.serve(lambda: command(request, *args, **kwargs))

    return callback


def answered_in_public(
    command: Callable[Concatenate[Request, P], Awaitable[None]],
) -> Callable[Concatenate[Interaction, P], Coroutine[Any, Any, None]]:
    """Its refusal is private, and a deferral would fix which of the two follows, so it must be quick."""
    return answered(command, "own")


def suggesting(
    suggest: Callable[[Interaction, str], Awaitable[Suggestions]],
) -> Callable[[Interaction, str], Coroutine[Any, Any, Suggestions]]:
    """Have an autocomplete speak the language of whoever is typing."""

    @functools.wraps(suggest)
    async def callback(interaction: Interaction, typed: str) -> Suggestions:
        profile = await interaction.client.manager.profile(interaction.user.id)
        with speaking(languages.of_person(profile, languages.of_interaction(interaction))):
            return await suggest(interaction, typed)

    return callback


def person(user: discord.User | discord.Member) -> Person:
    return Person(user.id, tidy_name(user.display_name))


def _is_lost_reply(error: Exception) -> bool:
    if isinstance(error, discord.HTTPException):
        gone = (*codes.INTERACTION_EXPIRED, *codes.UNKNOWN_PLACE, codes.UNKNOWN_MESSAGE)
        return (
            error.status >= 500 or error.status == 429 or error.code in (*gone, codes.ARCHIVED, codes.LOCKED)
        )
    return isinstance(error, (aiohttp.ClientError, ConnectionError, TimeoutError, discord.RateLimited))
