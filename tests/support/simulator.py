"""A simulated Discord for tests. Only this module touches simcord's private API.

People are simcord's actors (`slash`, `autocomplete`, `click`, `select`, `submit_modal`; `ann.user.slash` in
a DM). `world.World` puts a bot beside them in this process, and `loopback.Loopback` in another.
"""

import asyncio
import io
import logging
from collections import deque
from contextlib import contextmanager
from types import SimpleNamespace
from typing import NamedTuple

import aiohttp
import discord
import simcord
from simcord import actors, intents
from simcord.backend import serializers
from simcord.backend.models import Overwrite
from simcord.enums import ChannelType, ComponentType, OverwriteType
from simcord.http import router

from tests.support.strict import Strict
from tests.support.traffic import Disconnect, Faults, Refusal, Request, Upload

log = logging.getLogger(__name__)

_PATIENCE = 120
_POLL = 0.02
_plain_dispatch = router.dispatch


def _dispatch_strictly(backend, method, path, *, json=None, params=None, files=None, **details):
    if not hasattr(backend, "world"):
        return _plain_dispatch(backend, method, path, json=json, params=params, files=files, **details)
    uploads = tuple(Upload(file.filename, file.fp.read(), file.description) for file in files or ())
    try:
        return backend.world.answer(Request(method, path, json, params or {}, uploads))
    except Refusal as refusal:
        raise simcord.BackendError(refusal.status, refusal.code, refusal.message) from None
    except Disconnect:
        raise aiohttp.ServerDisconnectedError from None


router.dispatch = _dispatch_strictly


class Overlapping(simcord.Env):
    """People act at the same time, which simcord forbids."""

    def _begin_operation(self, label):
        pass


class InProcess(Overlapping):
    def __init__(self, bot):
        super().__init__(bot, settle_timeout=_PATIENCE)
        self._naps = set()

    async def idle(self, awaitable):
        """simcord notices at once that a task has ended, but only polls for one that has gone idle."""
        for nap in self._naps:
            if not nap.expired():
                nap.reschedule(0)
        return await self.external_wait(awaitable, reason="idle")

    async def close_bot(self):
        with self._bot_scope():
            closing = asyncio.create_task(self.bot.close())
        await closing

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


class ThreadState(NamedTuple):
    archived: bool
    locked: bool
    ours: bool


class Discord:
    """One server (`guild`) with a text channel (`channel`), and what can happen to a bot there.

    `faults` injects errors and lost replies; `env` is simcord's own environment. Of its `shards`, the first
    has that server and the DMs.
    """

    def __init__(self, env, permissions, shards=1):
        self.env = env
        self.shards = env._shard_count = shards
        self.faults = Faults()
        self.log = []
        self._backend = env.backend
        self._strict = Strict(self, self._carry_out)
        self._permissions = permissions
        self._people = {}
        self._pings = {}
        self._notified = {}
        self._closed_dms = set()
        self._left = {}
        self._backend.subscribers.append(self._note_pings)
        self.guild, self.channel = self.add_guild("Game Night")

    def add_guild(self, name, *, shard=0):
        """Another server and its text channel, where the bot has only the permissions it was invited with."""
        guild = self.env.create_guild(name, shard_id=shard)
        everyone, bots_role = self._backend.guilds[guild.id].roles.values()
        guild.create_role("Members", permissions=discord.Permissions(everyone.permissions))
        everyone.permissions = 0
        if self._permissions is not None:
            bots_role.permissions = self._permissions.value
        self._announce_guild(guild.id)
        return guild, guild.create_text_channel("games")

    def person(self, name, *, guild=None, admin=False):
        """The member of that name, who joins the server when first asked for, or again after leaving."""
        guild = guild or self.guild
        if name not in self._people:
            self._people[name] = self.env.create_user(name)
        user = self._people[name]
        if user.id not in guild.member_ids():
            roles = [guild.roles["Members"]]
            if admin:
                roles.append(guild.create_role("Admin", permissions=discord.Permissions(administrator=True)))
            guild.add_member(user, roles=roles)
        return simcord.MemberActor(self.env, guild, user)

    def people(self, *names):
        return [self.person(name) for name in names]

    async def press(self, person, message, custom_id, values=None):
        """Press a button, or pick `values`, by id alone: as a stale client or a forger would."""
        data = {"custom_id": custom_id, "component_type": ComponentType.BUTTON}
        if values is not None:
            data |= {"component_type": ComponentType.STRING_SELECT, "values": list(values)}
        return await actors._component_interaction(person, self._stored(message), data)

    # What there is to see

    @property
    def thread(self):
        """The newest thread of the text channel."""
        return self.channel.threads[-1]

    def now(self):
        return self.env.now()

    def posts(self, channel):
        """The bot's public messages, oldest first. Cheaper than `history()`, and they follow edits."""
        return [
            simcord.ResponseMessage(self.env, message)
            for message in self._backend.messages[channel.id].values()
            if message.author_id == self._backend.bot_user.id
            and not (message.is_ephemeral or message.system_metadata)
        ]

    def pinged(self, message):
        """The names of those whom a message notified. Edits and silent messages notify nobody."""
        return self._pings.get(message.id, [])

    def notified(self, message):
        """Whom a message in a thread notifies if the server is set to All Messages."""
        return self._notified.get(message.id, [])

    def thread_members(self, thread):
        members = self._backend.get_channel(thread.id).thread_members
        return [name for name, user in self._people.items() if user.id in members]

    def thread_facts(self, thread):
        """Whether it is private, and its auto-archive time in minutes."""
        channel = self._backend.get_channel(thread.id)
        return self.is_private(thread.id), channel.thread_metadata.auto_archive_duration

    def is_private(self, thread_id):
        return self._backend.get_channel(thread_id).type == ChannelType.PRIVATE_THREAD

    def thread_state(self, channel_id):
        """None for anything but a thread."""
        channel = self._backend.channels.get(channel_id)
        if channel is None or not channel.is_thread:
            return None
        ours = channel.owner_id == self._backend.bot_user.id
        return ThreadState(channel.thread_metadata.archived, channel.thread_metadata.locked, ours)

    def requests(self, pattern="*"):
        """The bot's requests that match, failed ones included, since the start or `log.clear()`."""
        return [request for request in self.log if request.matches(pattern)]

    # What can happen

    def deny(self, *permissions, channel=None, person=None):
        """Take exactly these permissions ("attach_files") from the bot or a person, in a channel."""
        denied = discord.Permissions(**dict.fromkeys(permissions, True)).value
        overwrite = Overwrite((person or self._backend.bot_user).id, OverwriteType.MEMBER, deny=denied)
        self._backend.set_overwrite((channel or self.channel).id, overwrite)

    def allow(self, *permissions, person=None):
        """Grant exactly these permissions to the bot or a person, in the text channel."""
        allowed = discord.Permissions(**dict.fromkeys(permissions, True)).value
        overwrite = Overwrite((person or self._backend.bot_user).id, OverwriteType.MEMBER, allow=allowed)
        self._backend.set_overwrite(self.channel.id, overwrite)

    def mask(self, channel):
        """One overwrite, which denies everyone, is all that Discord says of a channel that it hides."""
        denied = discord.Permissions(view_channel=True).value
        self._backend.set_overwrite(channel.id, Overwrite(self.guild.id, OverwriteType.ROLE, deny=denied))

    def give_back(self, channel=None):
        self.deny(channel=channel)

    def open_thread(self, person, name="chat", *, private=False, on=None, channel=None):
        """A thread in the text channel that a person made, not the bot; perhaps `on` a message."""
        kind = ChannelType.PRIVATE_THREAD if private else ChannelType.PUBLIC_THREAD
        channel = channel or self.channel
        self._backend.create_thread(channel.id, name, person.id, type=kind, message_id=on and on.id)
        return channel.threads[-1]

    def message_in_dm(self, user):
        """One of the bot's, on which that user can `press`."""
        channel = self._backend.get_dm_channel(user.id)
        return self._backend.create_message(channel.id, self._backend.bot_user.id, "Your turn.")

    def mention_bot(self, thread):
        """Which adds it to the thread."""
        self._backend.add_thread_member(thread.id, self._backend.bot_user.id)

    def post_as_another_app(self, channel, components):
        """A Components V2 message, which the bot can read in the history."""
        app = self._backend.make_user("Another app", bot=True)
        flags = discord.MessageFlags(components_v2=True).value
        self._backend.create_message(channel.id, app.id, None, components=components, flags=flags)

    def archive(self, thread):
        self.edit_thread(thread.id, archived=True)

    def lock(self, thread):
        self.edit_thread(thread.id, archived=True, locked=True)

    def unlock(self, thread):
        self.edit_thread(thread.id, archived=False, locked=False)

    def delete(self, channel):
        """Delete a thread, or a channel with its threads."""
        for doomed in (*channel.threads, channel):
            self._backend.delete_channel(doomed.id)

    def delete_message(self, message):
        self._backend.delete_message(self._stored(message).channel_id, message.id)

    def leave(self, person):
        person.guild.remove_member(person)

    def close_dms(self, person):
        self._closed_dms.add(person.id)

    def remove_bot(self, *, outage=False):
        """Kick the bot from the server or, with `outage`, make the server unavailable. Its channels stay."""
        self._left[self.guild.id] = (self._backend.guilds.pop(self.guild.id), outage)
        self._backend.emit(
            "GUILD_DELETE", {"id": str(self.guild.id)} | ({"unavailable": True} if outage else {})
        )

    def keep_only_commands(self):
        """The server has the app's commands without its bot, as after the Add App button."""
        del self._backend.guilds[self.guild.id].members[self._backend.bot_user.id]
        self._backend.emit("GUILD_DELETE", {"id": str(self.guild.id)})

    def add_bot_again(self):
        self._backend.guilds[self.guild.id], outage = self._left.pop(self.guild.id)
        self._announce_guild(self.guild.id, joined=not outage)

    def forget_nonces(self):
        """As Discord does by itself after `strict.NONCE_WINDOW`."""
        self._strict.forget_nonces()

    # For the strict layer and the transports

    def answer(self, request):
        """Discord's JSON reply to a request. Raises Refusal or Disconnect."""
        self.log.append(request)
        return self.faults.around(request, self._strict.carry_out)

    def edit_thread(self, thread_id, **changes):
        name = {"name": changes.pop("name")} if "name" in changes else {}
        thread = self._backend.edit_channel(thread_id, name, thread_metadata=changes)
        return serializers.channel_payload(self._backend, thread)

    def remove_from_thread(self, thread_id, user_id):
        self._backend.remove_thread_member(thread_id, user_id)

    def message_payload(self, channel_id, message_id):
        with _refusals():
            return serializers.message_payload(
                self._backend, self._backend.get_message(channel_id, message_id)
            )

    def require_permissions(self, channel_id, *names):
        with _refusals():
            guild_id = self._backend.get_channel(channel_id).guild_id
            self._backend.require_permissions(guild_id, self._backend.bot_user.id, channel_id, *names)

    def require_recipient(self, channel_id):
        channel = self._backend.channels.get(channel_id)
        for user_id in channel.recipient_ids if channel else ():
            if user_id in self._closed_dms:
                raise Refusal(403, 50007, "Cannot send messages to this user")
            if not any(user_id in guild.members for guild in self._backend.guilds.values()):
                raise Refusal(403, 50278, "Cannot send messages to this user due to having no mutual guilds")

    def _carry_out(self, request):
        files = [
            SimpleNamespace(filename=upload.filename, fp=io.BytesIO(upload.data), description=upload.alt_text)
            for upload in request.uploads
        ]
        with _refusals():
            return _plain_dispatch(
                self._backend,
                request.method,
                request.path,
                json=request.body,
                params=request.params,
                files=files,
            )

    def _stored(self, message):
        channel_id = message.channel.id if isinstance(message, discord.Message) else message.channel_id
        return self._backend.get_message(channel_id, message.id)

    def _announce_guild(self, guild_id, *, joined=False):
        payload = serializers.guild_create_payload(self._backend, self._backend.guilds[guild_id])
        if joined:
            del payload["unavailable"]
        self._backend.emit("GUILD_CREATE", payload)

    def _note_pings(self, event, payload):
        if event == "MESSAGE_CREATE" and not payload["flags"] & discord.MessageFlags.silent.flag:
            message = self._backend.get_message(int(payload["channel_id"]), int(payload["id"]))
            names = [self._backend.users[user_id].name for user_id in message.ping_user_ids]
            crowds = ["@everyone"] * message.mention_everyone + [f"@{role}" for role in message.ping_role_ids]
            self._pings[message.id] = names + crowds
            self._notified[message.id] = self.thread_members(SimpleNamespace(id=message.channel_id))


@contextmanager
def _refusals():
    try:
        yield
    except (simcord.RouteNotImplemented, simcord.UnsupportedField):
        raise
    except simcord.BackendError as error:
        raise Refusal(error.status, error.code, error.message) from None
