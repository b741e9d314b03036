"""Who the demo answers: only a browser that has opened its secret address, and only for its own page."""

import html
import secrets

from aiohttp import web

from bot.words import _

_LOOPBACK = ("127.0.0.1", "localhost")
_KEY = "key"
_LOCKED = """<!doctype html>
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="dark">
<link rel="icon" href="data:,">
<title>Threadtop</title>
<h1>Threadtop</h1>
<p>{advice}</p>
"""


class Access:
    """Every account on the machine can reach loopback, and so can every site that is open in the browser."""

    def __init__(self, port: int, secret: str) -> None:
        self._port = port
        self._secret = secret
        self._single_use: set[str] = set()
        # A browser keeps one set of cookies for all ports.
        self._cookie = f"threadtop-demo-{port}"

    @property
    def address(self) -> str:
        return self._address_with(self._secret)

    def single_use_address(self) -> str:
        """For a browser's command line, which other accounts can read for as long as it runs."""
        self._single_use.add(key := secrets.token_urlsafe(16))
        return self._address_with(key)

    def intercept(self, request: web.Request) -> web.Response | None:
        """A refusal, or the way from the secret address to the page. None for a request that may pass."""
        own, key = f"http://{request.host}", request.query.get(_KEY, "")
        if request.url.host not in _LOOPBACK or request.headers.get("Origin", own) != own:
            return _locked()
        if self._is_secret(key) or key in self._single_use:
            self._single_use.discard(key)
            response = web.Response(status=303, headers={"Location": "/"})
            response.set_cookie(self._cookie, self._secret, httponly=True, samesite="Lax")
            return response
        return None if self._is_secret(request.cookies.get(self._cookie, "")) else _locked()

    def _address_with(self, key: str) -> str:
        return f"http://127.0.0.1:{self._port}/?{_KEY}={key}"

    def _is_secret(self, given: str) -> bool:
        return given.isascii() and secrets.compare_digest(given, self._secret)


def _locked() -> web.Response:
    advice = _(
        "This demo opens only at its secret address. Copy all of it from the terminal "
        "in which you started the demo, and allow its cookie."
    )
    return web.Response(status=403, text=_LOCKED.format(advice=html.escape(advice)), content_type="text/html")
