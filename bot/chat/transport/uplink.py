"""How this process's uploads are going, which says whether one more would be in time for a first response."""

import time
from collections import deque
from typing import NamedTuple

import aiohttp

_QUICK = 1.0
"""Seconds, of the three that Discord allows."""
_REMEMBERED = 5
_RECENT = 15 * 60
_AFTER_LATENESS = 60 * 60


class _Upload(NamedTuple):
    began: float
    size: int
    seconds: float = 0.0


class Uplink:
    def __init__(self) -> None:
        self._under_way: dict[int, _Upload] = {}
        self._done: deque[_Upload] = deque(maxlen=_REMEMBERED)
        self._distrusted_until = 0.0

    def watch(self, trace: aiohttp.TraceConfig) -> None:
        # Its headers go after any wait for the rate limit.
        trace.on_request_headers_sent.append(self._note_start)
        trace.on_request_end.append(self._note_end)
        trace.on_request_exception.append(self._note_end)

    @property
    def is_jammed(self) -> bool:
        """Whether an upload is dragging on just now, so that any request may be slow."""
        oldest = next(iter(self._under_way.values()), None)
        return oldest is not None and time.monotonic() - oldest.began >= _QUICK

    @property
    def is_distrusted(self) -> bool:
        return time.monotonic() < self._distrusted_until

    def is_quick_for(self, size: int) -> bool:
        """Whether recent uploads were quick and, at their rate, these bytes and those under way would be."""
        now = time.monotonic()
        recent = [upload for upload in self._done if now - upload.began < _RECENT]
        if self.is_distrusted or not recent or any(each.seconds >= _QUICK for each in recent):
            return False
        to_go = size + sum(upload.size for upload in self._under_way.values())
        return to_go * sum(each.seconds for each in recent) < _QUICK * sum(each.size for each in recent)

    def note_lateness(self) -> None:
        """Discord has refused a first response for coming too late."""
        self._distrusted_until = time.monotonic() + _AFTER_LATENESS

    async def _note_start(
        self, session: object, context: object, request: aiohttp.TraceRequestHeadersSentParams
    ) -> None:
        if request.headers.get("Content-Type", "").startswith("multipart/"):
            self._under_way[id(context)] = _Upload(time.monotonic(), int(request.headers["Content-Length"]))

    async def _note_end(
        self,
        session: object,
        context: object,
        request: aiohttp.TraceRequestEndParams | aiohttp.TraceRequestExceptionParams,
    ) -> None:
        if upload := self._under_way.pop(id(context), None):
            seconds = time.monotonic() - upload.began
            # A quick failure may have come before the bytes had gone.
            is_taken = isinstance(request, aiohttp.TraceRequestEndParams) and request.response.ok
            if is_taken or seconds >= _QUICK:
                self._done.append(upload._replace(seconds=seconds))
