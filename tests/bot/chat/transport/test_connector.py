"""Real uploads over loopback."""

import asyncio
from io import BytesIO

import aiohttp
import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer

from bot.chat.transport.connector import MOST_UPLOADS, PacedConnector
from bot.chat.transport.rate_limit import RateLimit

PICTURE = bytes(range(256)) * 600
WORDS = '{"content": "Żaneta"}'


class Link:
    def __init__(self):
        self.writes = []
        self.arrivals = asyncio.Queue()
        self.session = None

    async def serve(self, request):
        """An upload with `?held` waits until the test says how it ends."""
        fields = await request.post()
        if "held" in request.query:
            self.arrivals.put_nowait(is_taken := asyncio.Future())
            if not await is_taken:
                request.transport.abort()
        if not fields:
            return web.Response(status=204)
        with fields["files[0]"].file as file:
            return web.Response(body=fields["payload_json"].encode() + file.read())

    async def note(self, session, context, sent):
        self.writes.append(sent.chunk)

    async def upload(self, path="/"):
        form = aiohttp.FormData()
        form.add_field("payload_json", WORDS)
        form.add_field("files[0]", BytesIO(PICTURE), filename="board.png")
        async with self.session.post(path, data=form) as response:
            return await response.read()


@pytest.fixture
async def link():
    link, app, trace = Link(), web.Application(), aiohttp.TraceConfig()
    app.router.add_post("/", link.serve)
    trace.on_request_chunk_sent.append(link.note)
    connector = PacedConnector(RateLimit())
    async with (
        TestServer(app, host="127.0.0.1") as link.server,
        aiohttp.ClientSession(
            link.server.make_url(""), connector=connector, trace_configs=[trace]
        ) as link.session,
    ):
        yield link


async def test_an_upload_arrives_whole_from_one_write(link):
    assert await link.upload() == WORDS.encode() + PICTURE
    assert sum(map(bool, link.writes)) == 1


@pytest.mark.parametrize("ending", ["taken", "cut off", "given up"])
async def test_one_upload_too_many_waits_for_another_to_end_but_an_acknowledgement_does_not(link, ending):
    uploads, held = [], []
    for _ in range(MOST_UPLOADS):
        uploads.append(asyncio.create_task(link.upload("/?held")))
        held.append(await link.arrivals.get())
    extra = asyncio.create_task(link.upload())
    async with link.session.post("/", json={}) as response:
        assert response.status == 204
    assert sum(len(chunk) > len(PICTURE) for chunk in link.writes) == MOST_UPLOADS

    if ending == "given up":
        uploads[0].cancel()
    else:
        held[0].set_result(ending == "taken")
    assert await extra == WORDS.encode() + PICTURE
    for is_taken in held:
        if not is_taken.done():
            is_taken.set_result(True)
    await asyncio.gather(*uploads, return_exceptions=True)


async def test_uploads_that_cannot_connect_hold_up_no_later_one(link):
    await link.server.close()
    for _ in range(MOST_UPLOADS + 1):
        with pytest.raises(aiohttp.ClientConnectorError):
            await link.upload()
