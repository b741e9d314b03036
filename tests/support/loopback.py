"""The simulated Discord as a REST and gateway server on 127.0.0.1, for a bot in a process of its own.

    async with Loopback(tmp_path, permissions=NEEDED) as discord:
        bot = await discord.start_bot()
        ann = discord.person("Ann")
        await ann.slash(discord.channel, "play", game="starcastles", practice=True)
        await discord.until(lambda: discord.channel.threads and discord.posts(discord.thread))
        await bot.kill()
        bot = await discord.start_bot()

People, faults and all else are as in `simulator.Discord`, but time is real and discord.py's own retries run.
A person's action returns when the bot has answered it (after a deferral: with a follow-up, or an edit of the
answer or of the pressed message) or has exited, so check `acknowledged` where it may have been killed. Wait
for anything else with `until`.

Several bots share one database by shards:

    async with Loopback(tmp_path, database=postgres_url, shards=4) as discord:
        guild, channel = discord.add_guild("Far Away", shard=3)
        first, second = await discord.start_bot(shards="0-1/4"), await discord.start_bot(shards="2-3/4")
"""

import asyncio
import json
import logging
import re
from contextlib import contextmanager
from typing import NamedTuple

from aiohttp import web

from tests.support.gateway import Gateway, shard_of
from tests.support.network import Network
from tests.support.process import THREADTOP, Process
from tests.support.simulator import Discord, Remote
from tests.support.traffic import Disconnect, Refusal, Request, Upload

log = logging.getLogger(__name__)

TOKEN = "MTIzNDU2Nzg5MDEyMzQ1Njc4.loopbk.not-a-real-token-only-for-the-tests"
DEFERRALS = (5, 6)
_HEADERS = 500


class Loopback(Discord):
    """The bot runs in `folder` and keeps its database there, unless it is given a `database`.

    With `deadline`, an interaction dies after Discord's three seconds. `patience` bounds every wait. Set
    `token` to reject the bot's, the `network`'s round trip and uplink to slow all down, and
    `retry_after` for injected 429s. `await gateway.drop()` drops the gateway. `portal` is laid over the
    application's settings. `shards` and `max_concurrency` are what the bot is told of the gateway.
    """

    def __init__(self, folder, *, permissions=None, deadline=False, patience=60, database=None, shards=1):
        self.folder = folder
        self.database_setting = str(database or folder / "threadtop.db")
        self.max_concurrency = 1
        self.logins_left = 1000
        self.bar = None
        """The headers with which Cloudflare refuses every request, if it does."""
        self.barred = []
        self.patience = patience
        self.token = TOKEN
        self.network = Network()
        self.portal = {}
        self.retry_after = 0.05
        self.gateway = Gateway(self)
        self._unanswered = {}
        self._effect_shown = set()
        self._watchers = set()
        self._bots = {}
        self._stalls = {}
        super().__init__(Remote(self.gateway.publish, self._answered, deadline=deadline), permissions, shards)

    async def start(self):
        app = web.Application(client_max_size=32 * 2**20)
        app.router.add_get("/gateway", self.gateway.serve)
        app.router.add_route("*", "/api/v10/{path:.*}", self._serve)
        self._runner = web.AppRunner(app, access_log=None, shutdown_timeout=1)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0).start()
        address = f"127.0.0.1:{self._runner.addresses[0][1]}"
        self.api_url = f"http://{address}/api/v10"
        self.gateway_url = self.resume_url = f"ws://{address}/gateway"
        return self

    async def stop(self, *_):
        """Kill the bots that still run, and log their errors here, where they fail the test."""
        for bot in self._bots:
            await bot.kill()
            if bot.errors:
                log.error("The bot logged errors:\n%s", bot.output)
        await self._runner.cleanup()

    __aenter__ = start
    __aexit__ = stop

    @property
    def settings(self):
        """The environment variables that point a bot here."""
        return {
            "DISCORD_TOKEN": TOKEN,
            "DISCORD_API_URL": self.api_url,
            "DISCORD_GATEWAY_URL": self.gateway_url,
            "THREADTOP_DATABASE": self.database_setting,
        }

    async def launch(self, *arguments, program=THREADTOP, **settings):
        """Start `threadtop` with these arguments, pointed here, and return its `Process` at once."""
        bot = await Process.start([*program, *arguments], self.folder, self.settings | settings)
        self._bots[bot] = _Share.of(arguments, self.shards)
        return bot

    async def start_bot(self, *arguments, shards=None, **options):
        """Start `threadtop run`, and return its `Process` once all its shards are on the gateway."""
        before = self.gateway.identifies
        bot = await self.launch("run", *arguments, *(["--shards", shards] if shards else []), **options)
        bot.exited.add_done_callback(self._give_up_on_answers)
        wanted = set(self._bots[bot].shards)
        await self.until(
            lambda: wanted <= {login.shard for login in self.gateway.logins[before:]} or bot.exited.done()
        )
        assert not bot.exited.done(), f"The bot did not start:\n{bot.output}"
        return bot

    def owned_by(self, person):
        """Make this person the application's owner."""
        self.portal["owner"] = {
            "id": person.id,
            "username": person.name,
            "discriminator": "0",
            "avatar": None,
        }

    async def practise(self, person, game):
        """Start a practice game, whose thread becomes `thread`, and return its first post."""
        earlier = len(self.channel.threads)
        await person.slash(self.channel, "play", game=game, practice=True)
        posts = await self.until(lambda: len(self.channel.threads) > earlier and self.posts(self.thread))
        return posts[0]

    async def until(self, condition):
        """Wait until `condition()` is true, and return its value. It is tried after each request."""
        wake = asyncio.Event()
        self._watchers.add(wake)
        try:
            async with asyncio.timeout(self.patience):
                while not (value := condition()):
                    await wake.wait()
                    wake.clear()
        finally:
            self._watchers.remove(wake)
        return value

    @contextmanager
    def stalling(self, pattern):
        """Hold the requests that match until the block ends. Gives the list of those that are held."""
        held, release = self._stalls[pattern] = [], asyncio.Event()
        try:
            yield held
        finally:
            del self._stalls[pattern]
            release.set()

    def changed(self):
        for wake in self._watchers:
            wake.set()

    async def _answered(self, interaction):
        if not self._has_bot_for(interaction):
            return
        answer = asyncio.Event()
        self._unanswered[interaction.token] = (interaction, answer)
        try:
            async with asyncio.timeout(self.patience):
                await answer.wait()
        finally:
            del self._unanswered[interaction.token]
            self._effect_shown.discard(interaction.token)

    def _give_up_on_answers(self, _):
        for interaction, answer in self._unanswered.values():
            if not self._has_bot_for(interaction):
                answer.set()
        self.changed()

    def _has_bot_for(self, interaction):
        return any(
            not bot.exited.done() and shard_of(interaction.guild_id, share.count) in share.shards
            for bot, share in self._bots.items()
        )

    def _note_answer(self, request):
        match request.method, *request.path.strip("/").split("/"):
            case "POST", "interactions", _, token, "callback" if request.body["type"] not in DEFERRALS:
                tokens = [token]
            case "POST", "interactions", _, token, "callback" if token in self._effect_shown:
                tokens = [token]
            case "POST" | "PATCH" | "DELETE", "webhooks", _, token, *_:
                tokens = [token]
            case "PATCH", "channels", _, "messages", message:
                presses = [p for p, _ in self._unanswered.values() if p.source_message_id == int(message)]
                tokens = [press.token for press in presses if press.responded]
                self._effect_shown.update(press.token for press in presses)
            case _:
                tokens = []
        for token in self._unanswered.keys() & tokens:
            self._unanswered[token][1].set()

    async def _serve(self, http):
        try:
            request = await _read(http)
        except ConnectionError:
            return web.Response(status=400)
        await self.network.up(_HEADERS + (http.content_length or 0))
        for pattern, (held, release) in list(self._stalls.items()):
            if request.matches(pattern):
                held.append(request)
                self.changed()
                await release.wait()
        try:
            response = self._respond(request, http.headers.get("Authorization"))
        except Disconnect:
            response = None
        self.changed()
        await self.network.down()
        if response is None and http.transport is not None:
            http.transport.abort()
        return web.Response() if response is None else response

    def _respond(self, request, authorization):
        if self.bar is not None:
            self.barred.append(request)
            return web.Response(status=429, text="error code: 1015", headers=self.bar)
        needs_token = not request.path.startswith(("/interactions/", "/webhooks/"))
        try:
            if needs_token and authorization != f"Bot {self.token}":
                raise Refusal(401, 0, "401: Unauthorized")
            body = self._gateway_details() if request.path == "/gateway/bot" else self.answer(request)
        except Refusal as refusal:
            body = {"code": refusal.code, "message": refusal.message}
            if refusal.status == 429:
                body |= {"retry_after": self.retry_after, "global": False}
            return _json_response(body, refusal.status)
        if request.matches("GET /oauth2/applications/@me") and self.portal:
            body |= self.portal
        self._note_answer(request)
        return web.Response(status=204) if body is None else _json_response(body)

    def _gateway_details(self):
        limit = {"total": 1000, "remaining": self.logins_left, "reset_after": 0}
        limit["max_concurrency"] = self.max_concurrency
        return {"url": self.resume_url, "shards": self.shards, "session_start_limit": limit}


class _Share(NamedTuple):
    """The shards that a process was told to run, and how many there are in all."""

    shards: range
    count: int

    @classmethod
    def of(cls, arguments, recommended):
        if told := re.search(r"--shards[ =](\d+)(?:-(\d+))?/([1-9]\d*)", " ".join(map(str, arguments))):
            return cls(range(int(told[1]), int(told[2] or told[1]) + 1), int(told[3]))
        return cls(range(recommended), recommended)


async def _read(http):
    body, files = None, []
    # aiohttp's own reader of forms would be a quarter of the simulator's work.
    raw, (_, _, boundary) = await http.read(), http.headers.get("Content-Type", "").partition("boundary=")
    if boundary:
        for part in (b"\r\n" + raw).split(b"\r\n--" + boundary.encode())[1:-1]:
            head, _, data = part.partition(b"\r\n\r\n")
            if named := re.search(rb'filename="(.*?)"', head):
                files.append((named[1].decode(), data))
            else:
                body = json.loads(data)
    elif raw:
        body = json.loads(raw)
    described = (body.get("data") or body).get("attachments", []) if files else []
    alt_texts = {str(attachment["id"]): attachment.get("description") for attachment in described}
    uploads = tuple(Upload(name, data, alt_texts.get(str(n))) for n, (name, data) in enumerate(files))
    return Request(http.method, f"/{http.match_info['path']}", body, dict(http.query), uploads)


def _json_response(body, status=200):
    # discord.py parses only this exact content type, and takes a 429 without Via for a ban.
    headers = {"Content-Type": "application/json", "Via": "1.1 loopback"}
    return web.Response(status=status, body=json.dumps(body).encode(), headers=headers)
