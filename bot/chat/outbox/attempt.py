"""What the sender asks of each subject of the outbox."""

from abc import ABC, abstractmethod
from collections.abc import Awaitable, Callable
from typing import Generic, TypeVar

from bot.chat.base_client import BaseClient
from bot.model.delivery import Delivery

Made = TypeVar("Made")

Way = Callable[[], Awaitable[Made]]
"""Does a delivery, and returns what is to be kept of it, such as the id of a message or thread."""


class Attempt(ABC, Generic[Made]):
    """One attempt at one row. Each delivery can be repeated without doing anything twice."""

    def __init__(self, client: BaseClient, delivery: Delivery, language: str) -> None:
        self._client = client
        self._manager = client.manager
        self._delivery = delivery
        self.language = language

    @abstractmethod
    def ways(self) -> list[Way[Made]]:
        """Each is tried only if those before it have failed."""

    @abstractmethod
    def hide_names(self) -> None:
        """From now on, say nothing that a person chose."""

    @abstractmethod
    async def settle_refusal(self, error: Exception) -> bool:
        """If the error means that the place is shut to the bot, act on that and return True."""

    @abstractmethod
    async def delivered(self, made: Made) -> None:
        """Strike the row off, in one transaction with what follows from it."""

    @abstractmethod
    async def dropped(self) -> None:
        """The same when every way has failed."""
