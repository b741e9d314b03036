"""How the database and the manager tell what has happened, without knowing who cares."""

from collections.abc import Callable
from typing import Any, TypeVar

from msgspec import Struct

E = TypeVar("E")


class ChangedElsewhere(Struct, frozen=True):
    """Another process has changed something in this server of ours. With None, it may be in any."""

    server: int | None


class Erased(Struct, frozen=True):
    """Some process has erased something, of which this one may have a copy in memory."""


class Events:
    """Besides those above, it carries the manager's events, and the errors `Barred` and `Unreadable`."""

    def __init__(self) -> None:
        self._listeners: list[tuple[type, Callable[[Any], object]]] = []

    def subscribe(self, kind: type[E], listener: Callable[[E], object]) -> None:
        self._listeners.append((kind, listener))

    def publish(self, event: object) -> None:
        for kind, listener in self._listeners:
            if isinstance(event, kind):
                listener(event)
