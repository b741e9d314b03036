"""The bot's REST requests as the simulated Discord sees them, and the faults that can be put in their way."""

from dataclasses import dataclass, field
from fnmatch import fnmatchcase
from typing import Any, NamedTuple


class Upload(NamedTuple):
    filename: str
    data: bytes
    alt_text: str | None


@dataclass(frozen=True)
class Request:
    method: str
    path: str
    body: Any = None
    params: dict = field(default_factory=dict)
    uploads: tuple[Upload, ...] = ()

    def matches(self, pattern):
        """A pattern is a method and a path, with wildcards: `POST /channels/*/messages`, `PUT *` or `*`."""
        return fnmatchcase(f"{self.method} {self.path}", pattern)


class Refusal(Exception):
    """Discord's answer to a request that it does not carry out."""

    def __init__(self, status, code, message):
        super().__init__(f"{status} (error code: {code}): {message}")
        self.status = status
        self.code = code
        self.message = message


class Disconnect(Exception):
    """The connection breaks, so the bot cannot know whether its request was carried out."""


@dataclass
class Fault:
    pattern: str
    error: Exception
    times: int | None
    after: bool


class Faults:
    """Faults to come. Each hits the next `times` requests that match its pattern, or all if that is None."""

    def __init__(self):
        self._waiting = []

    def refuse(self, pattern, status=500, code=0, *, times=1, after=False):
        """Answer with an error. With `after`, the request is carried out all the same."""
        self._waiting.append(Fault(pattern, Refusal(status, code, "Injected error"), times, after))

    def reset(self, pattern, *, times=1):
        """Break the connection before the request is carried out."""
        self._waiting.append(Fault(pattern, Disconnect(), times, after=False))

    def lose_reply(self, pattern, *, times=1):
        """Carry the request out, then break the connection."""
        self._waiting.append(Fault(pattern, Disconnect(), times, after=True))

    def clear(self):
        self._waiting.clear()

    def around(self, request, carry_out):
        """Carry out a request, unless a fault gets in the way."""
        fault = next((fault for fault in self._waiting if request.matches(fault.pattern)), None)
        if fault is None:
            return carry_out(request)
        if fault.times is not None:
            fault.times -= 1
            if not fault.times:
                self._waiting.remove(fault)
        if fault.after:
            carry_out(request)
        raise fault.error.with_traceback(None)
