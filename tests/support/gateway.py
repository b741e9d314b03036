"""Discord's gateway for any number of shards: IDENTIFY, heartbeats, events, and RESUME after a drop."""

import asyncio
import json
import time
from collections import deque
from contextlib import suppress
from enum import IntEnum
from functools import partial
from typing import NamedTuple

import discord
from aiohttp import WSMsgType, web

AUTHENTICATION_FAILED = 4004
HEARTBEAT_MS = 41_250
_ABOUT_A_GUILD = ("GUILD_CREATE", "GUILD_UPDATE", "GUILD_DELETE")


class Op(IntEnum):
    DISPATCH = 0
    HEARTBEAT = 1
    IDENTIFY = 2
    RESUME = 6
    INVALID_SESSION = 9
    HELLO = 10
    HEARTBEAT_ACK = 11


class Login(NamedTuple):
    """An IDENTIFY, and when it came by `time.monotonic`."""

    at: float
    shard: int
    count: int


def shard_of(guild_id, count):
    """DMs, which have no server, go to the first."""
    return (int(guild_id or 0) >> 22) % count


class _Session:
    """It keeps its events for a RESUME. `outgoing` is its connection's queue, while it has one."""

    def __init__(self, login, intents, outgoing):
        self.login = login
        self.intents = intents
        self.outgoing = outgoing
        self.events = []

    def has(self, guild_id):
        return shard_of(guild_id, self.login.count) == self.login.shard

    def send(self, event, payload):
        frame = json.dumps({"op": Op.DISPATCH, "t": event, "s": len(self.events) + 1, "d": payload})
        self.events.append(frame)
        if self.outgoing:
            self.outgoing.put_nowait(frame)


class Gateway:
    """`logins` has each IDENTIFY, and `resumes` counts resumes. Every session of a shard gets its events.

    `connections` has the time of each try. Each takes the next of `troubles`, if there is one: "503",
    "no hello", or, in answer to its login, "garbage", "invalid session" or a close code.
    """

    def __init__(self, loopback):
        self.logins = []
        self.resumes = 0
        self.connections = []
        self.troubles = deque()
        self._loopback = loopback
        self._sessions = {}
        self._sockets = {}

    @property
    def identifies(self):
        return len(self.logins)

    @property
    def connected(self):
        """The shards that events reach now, in order. One that is connected twice is there twice."""
        return sorted(session.login.shard for session in self._sessions.values() if session.outgoing)

    def publish(self, event, payload):
        guild_id = payload["id"] if event in _ABOUT_A_GUILD else payload.get("guild_id")
        for session in self._sessions.values():
            if session.has(guild_id) and self._loopback.env.is_wanted(event, payload, session.intents):
                self._loopback.network.on_arrival(partial(session.send, event, payload))

    async def drop(self, code=4000, *, shard=None):
        """Close every connection, or one shard's. After the default code the bot resumes, missing nothing."""
        doomed = list(self._sockets) if shard is None else []
        for session in self._sessions.values():
            if session.outgoing and shard in (None, session.login.shard):
                doomed.append(session.outgoing)
                session.outgoing = None
        for socket in {self._sockets[outgoing] for outgoing in doomed}:
            await socket.close(code=code)

    async def serve(self, request):
        self.connections.append(time.monotonic())
        trouble = self.troubles.popleft() if self.troubles else None
        if trouble == "503":
            return web.Response(status=503)
        socket = web.WebSocketResponse(timeout=1)
        await socket.prepare(request)
        if trouble == "no hello":
            await socket.close()
            return socket
        outgoing = asyncio.Queue()
        self._sockets[outgoing] = socket
        outgoing.put_nowait(json.dumps({"op": Op.HELLO, "d": {"heartbeat_interval": HEARTBEAT_MS}}))
        writer = asyncio.create_task(_write(socket, outgoing))
        try:
            async for frame in socket:
                if frame.type is WSMsgType.TEXT:
                    await self._receive(frame.json(), socket, outgoing, trouble)
                    self._loopback.changed()
        finally:
            writer.cancel()
            del self._sockets[outgoing]
            for session in self._sessions.values():
                if session.outgoing is outgoing:
                    session.outgoing = None
            self._loopback.changed()
        return socket

    async def _receive(self, frame, socket, outgoing, trouble):
        data = frame["d"]
        match frame["op"]:
            case Op.HEARTBEAT:
                outgoing.put_nowait(json.dumps({"op": Op.HEARTBEAT_ACK}))
            case Op.IDENTIFY | Op.RESUME if data["token"] != self._loopback.token:
                await socket.close(code=AUTHENTICATION_FAILED)
            case Op.IDENTIFY | Op.RESUME if trouble == "invalid session":
                outgoing.put_nowait(json.dumps({"op": Op.INVALID_SESSION, "d": False}))
            case Op.IDENTIFY | Op.RESUME if trouble == "garbage":
                outgoing.put_nowait("<html>")
            case Op.IDENTIFY | Op.RESUME if trouble:
                await socket.close(code=trouble)
            case Op.IDENTIFY:
                self._identify(data, outgoing)
            case Op.RESUME if session := self._sessions.get(data["session_id"]):
                self.resumes += 1
                session.outgoing = outgoing
                for missed in session.events[data["seq"] :]:
                    outgoing.put_nowait(missed)
                session.send("RESUMED", {})
            case Op.RESUME:
                outgoing.put_nowait(json.dumps({"op": Op.INVALID_SESSION, "d": False}))

    def _identify(self, data, outgoing):
        login = Login(time.monotonic(), *data.get("shard", [0, 1]))
        self.logins.append(login)
        self._sessions = {
            key: old for key, old in self._sessions.items() if old.outgoing or old.login.shard != login.shard
        }
        session = _Session(login, discord.Intents(data["intents"]), outgoing)
        self._sessions[str(self.identifies)] = session
        user, application_id, guilds = self._loopback.env.greeting(session.has)
        ready = {
            "v": 10,
            "user": user,
            "application": {"id": str(application_id), "flags": 0},
            "guilds": [{"id": guild["id"], "unavailable": True} for guild in guilds],
            "session_id": str(self.identifies),
            "resume_gateway_url": self._loopback.resume_url,
            "shard": [login.shard, login.count],
        }
        session.send("READY", ready)
        for guild in guilds:
            session.send("GUILD_CREATE", guild)


async def _write(socket, outgoing):
    with suppress(ConnectionError):
        while True:
            await socket.send_str(await outgoing.get())
