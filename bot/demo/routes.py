"""What the page asks of the server, over HTTP."""

import mimetypes
from pathlib import Path
from typing import TypeVar

import msgspec
from aiohttp import web
from aiohttp.typedefs import Handler

from bot.demo.access import Access
from bot.demo.command_line import Mistyped
from bot.demo.server import LONGEST_LINE, Server, Visit
from bot.demo.simulator import RENDERER
from bot.demo.view import view
from bot.tables.time.pace import DAY, MINUTE
from bot.words import languages
from games.core.language import speaking

T = TypeVar("T")

_STATIC = Path(__file__).with_name("static")
_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; img-src 'self' data:; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
}


class _Press(msgspec.Struct):
    message: int
    control: str
    values: list[str] | None = None


class _Form(msgspec.Struct):
    form: str
    values: dict[str, str]


class _Text(msgspec.Struct):
    text: str


class Routes:
    """A request names its person and channel in its query. One that names no person is from `opening`."""

    def __init__(self, server: Server, opening: Visit, access: Access) -> None:
        self._server = server
        self._opening = opening
        self._access = access
        # Windows takes this from its registry, where it is often wrong, and a browser then refuses a module.
        mimetypes.add_type("text/javascript", ".js")
        self.application = web.Application(middlewares=[self._guard])
        self.application.add_routes(
            [
                web.get("/", self._index),
                web.get("/view", self._view),
                web.get("/attachments/{rest:.+}", self._attachment),
                web.post("/press", self._press),
                web.post("/submit", self._submit),
                web.post("/send", self._send),
                web.post("/suggest", self._suggest),
                web.post("/skip", self._skip),
                web.post("/language", self._language),
                web.static("/static", _STATIC),
                web.static("/simcord", RENDERER, follow_symlinks=True),
                web.static("/fonts", RENDERER / "fonts", follow_symlinks=True),
            ]
        )

    @web.middleware
    async def _guard(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        try:
            with speaking(self._server.language):
                answer = self._access.intercept(request)
                response = await handler(request) if answer is None else answer
        except Mistyped as error:
            response = web.json_response({"error": str(error)})
        response.headers.update(_HEADERS)
        response.headers.setdefault("Cache-Control", "no-cache")
        return response

    def _visit(self, request: web.Request) -> Visit:
        person, channel = request.query.get("person", ""), request.query.get("channel", "")
        return self._server.visit(
            person if person in self._server.people else self._opening.name,
            int(channel) if channel.isdecimal() else self._opening.channel.id,
        )

    async def _index(self, request: web.Request) -> web.StreamResponse:
        return web.FileResponse(_STATIC / "index.html")

    async def _view(self, request: web.Request) -> web.Response:
        """Nothing, if the page has `seen` all there is. Times such as "in 5 minutes" age by the minute."""
        visit, discord = self._visit(request), self._server.discord
        stamp = f"{visit.name} {visit.channel.id} {discord.revision} {discord.now().timestamp() // MINUTE}"
        if request.query.get("seen") == stamp:
            return web.json_response(None)
        visit.mark_read()
        return web.json_response(view(visit) | {"stamp": stamp})

    async def _attachment(self, request: web.Request) -> web.Response:
        for address, data in self._server.discord.files.items():
            if address.endswith(request.path):
                kind = mimetypes.guess_type(address)[0]
                return web.Response(body=data, content_type=kind, headers={"Cache-Control": "max-age=86400"})
        raise web.HTTPNotFound

    async def _press(self, request: web.Request) -> web.Response:
        visit, press = self._visit(request), await _body(request, _Press)
        threads = self._threads()
        form = await visit.press(press.message, press.control, press.values)
        return web.json_response({"form": form}) if form else self._leading_on(visit, threads)

    async def _submit(self, request: web.Request) -> web.Response:
        filled = await _body(request, _Form)
        await self._visit(request).submit(filled.form, filled.values)
        return web.json_response({})

    async def _send(self, request: web.Request) -> web.Response:
        visit, threads = self._visit(request), self._threads()
        await visit.send((await _body(request, _Text)).text)
        return self._leading_on(visit, threads)

    async def _suggest(self, request: web.Request) -> web.Response:
        found = await self._visit(request).suggestions((await _body(request, _Text)).text[:LONGEST_LINE])
        return web.json_response([each._asdict() for each in found])

    async def _skip(self, request: web.Request) -> web.Response:
        await self._server.discord.skip(DAY)
        return web.json_response({})

    async def _language(self, request: web.Request) -> web.Response:
        language = (await _body(request, _Text)).text
        if language not in languages.spoken():
            raise web.HTTPBadRequest(text=f"The languages are {', '.join(languages.spoken())}.")
        self._server.speak(language)
        return web.json_response({})

    def _threads(self) -> set[int]:
        return {thread.id for thread in self._server.games.threads}

    def _leading_on(self, visit: Visit, threads_before: set[int]) -> web.Response:
        """Whoever starts a game is taken to its thread. Where several start at once, they choose."""
        new = {thread.id for thread in self._server.threads(visit.name)} - threads_before
        return web.json_response({"go": str(new.pop())} if len(new) == 1 else {})


async def _body(request: web.Request, kind: type[T]) -> T:
    try:
        return msgspec.json.decode(await request.read(), type=kind, strict=False)
    except msgspec.DecodeError as error:
        raise web.HTTPBadRequest(text=str(error)) from None
