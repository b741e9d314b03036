"""What the sender asks of each subject of the outbox."""

from abc import ABC, abstractmethod
from collections.abc import Awaitable, Callable

from bot.chat.base_client import BaseClient
from bot.model.delivery import Delivery

Way = Callable[[], Awaitable[int | None]]
"""Does a delivery, and returns the id of a message or thread that it made, if that is to be kept."""


class Attempt(ABC):
    """One attempt at one row. Each delivery can be repeated without doing anything twice."""

    def __init__(self, client: BaseClient, delivery: Delivery, language: str) -> None:
        self._client = client
        self._manager = client.manager
        self._delivery = delivery
        self.language = language

    @abstractmethod
    def ways(self) -> list[Way]:
        """Each is tried only if those before it have failed."""

    @abstractmethod
    def hide_names(self) -> None:
        """From now on, say nothing that a person chose."""

    @abstractmethod
    async def settle_refusal(self, error: Exception) -> bool:
        """If the error means that the place is shut to the bot, act on that and return True."""

    @abstractmethod
    async def delivered(self, made: int | None) -> None:
        """Strike the row off, in one transaction with what follows from it."""

    @abstractmethod
    async def dropped(self) -> None:
        """The same when every way has failed."""
