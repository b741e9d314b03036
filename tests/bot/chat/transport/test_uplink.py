"""Real uploads over loopback, on a clock that moves only when the server says so."""

import asyncio
from types import SimpleNamespace

import aiohttp
import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer

from bot.chat.transport import uplink

PICTURE = 100_000


class Link:
    def __init__(self):
        self.uplink = uplink.Uplink()
        self.now = 0.0
        self.has_arrived, self.may_end = asyncio.Event(), asyncio.Event()
        self.may_end.set()
        self.session = None

    async def serve(self, request):
        await request.read()
        self.now += float(request.query["seconds"])
        self.has_arrived.set()
        await self.may_end.wait()
        return web.Response(status=int(request.query["status"]))

    async def send(self, seconds, size=PICTURE, status=200):
        form = aiohttp.FormData()
        form.add_field("files[0]", bytes(size), filename="board.png")
        body = {"data": form} if size else {"json": {}}
        await self.session.post("/", params={"seconds": seconds, "status": status}, **body)


@pytest.fixture
async def link(monkeypatch):
    link, app, trace = Link(), web.Application(), aiohttp.TraceConfig()
    monkeypatch.setattr(uplink, "time", SimpleNamespace(monotonic=lambda: link.now))
    app.router.add_post("/", link.serve)
    link.uplink.watch(trace)
    async with (
        TestServer(app, host="127.0.0.1") as server,
        aiohttp.ClientSession(server.make_url(""), trace_configs=[trace]) as link.session,
    ):
        yield link


async def test_only_a_recent_upload_that_was_taken_shows_that_the_uplink_is_quick(link):
    await link.send(0.1, size=0)
    await link.send(0.1, status=413)
    assert not link.uplink.is_quick_for(PICTURE)
    await link.send(0.2)
    assert link.uplink.is_quick_for(PICTURE)
    link.now += 15 * 60
    assert not link.uplink.is_quick_for(PICTURE)


@pytest.mark.parametrize("status", [200, 404])
async def test_one_slow_upload_counts_until_five_quick_ones_have_followed(link, status):
    await link.send(0.1)
    await link.send(1.1, status=status)
    for _ in range(5):
        assert not link.uplink.is_quick_for(1)
        await link.send(0.1)
    assert link.uplink.is_quick_for(PICTURE)


async def test_a_large_file_and_those_under_way_must_fit_in_the_second(link):
    await link.send(0.4)
    assert link.uplink.is_quick_for(2 * PICTURE)
    assert not link.uplink.is_quick_for(3 * PICTURE)
    link.has_arrived.clear()
    link.may_end.clear()
    sending = asyncio.create_task(link.send(0.1))
    await link.has_arrived.wait()
    assert link.uplink.is_quick_for(PICTURE)
    assert not link.uplink.is_quick_for(2 * PICTURE)
    assert not link.uplink.is_jammed
    link.now += 1
    assert link.uplink.is_jammed
    sending.cancel()
    await asyncio.wait([sending])
    link.may_end.set()
    assert not link.uplink.is_jammed
    assert not link.uplink.is_quick_for(1)
