"""Making a checked copy of a database while it is in use."""

import asyncio
import logging
from abc import ABC, abstractmethod
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from threading import Event
from typing import ClassVar, NamedTuple

from bot.model.errors import DamagedCopy
from bot.model.location import Location
from bot.store.backups.folder import prepare
from bot.store.sqlite.errors import explained

log = logging.getLogger(__name__)


class Summary(NamedTuple):
    """What a copy holds. `made_at` is 0 if it does not say."""

    made_at: float
    games: int
    unfinished: int


class Copier(ABC):
    """Its plain methods block, so the bot calls them in a thread."""

    suffix: ClassVar[str]

    def __init__(self, location: Location, stop: Event | None) -> None:
        self.location = location
        self.stop = stop
        """Cuts a copy or a check short."""

    @abstractmethod
    def write(self, target: Path) -> None:
        """Fill this empty file."""

    @abstractmethod
    def is_sound(self, copy: Path) -> bool:
        """Read all of it."""

    @abstractmethod
    def is_backup(self, file: Path) -> bool:
        """Whether it is a copy of this kind, and neither a database in its own right nor something else."""

    @abstractmethod
    def expected_size(self, earlier: list[Path]) -> int:
        """That of the next copy, given the earlier ones."""

    @abstractmethod
    def require_sound_database(self) -> None:
        """Raise `DamagedCopy` if a copy would not be worth the room of older ones."""

    def copy(self, target: Path, if_damaged: Path | None = None) -> None:
        """A damaged copy never takes the target's place. It goes beside it, and `DamagedCopy` is raised."""
        if_damaged = if_damaged or target.with_name(f"{target.name}.damaged")
        with explained(target), partial_for(target) as partial:
            self.write(partial)
            if self.is_sound(partial):
                partial.replace(target)
                return
            partial.replace(if_damaged)
        raise DamagedCopy(
            f"{self.location} is damaged. Its copy is kept as {if_damaged}, and no sound backup was touched. "
            "Stop the bot, check the disk, and restore the newest daily copy with `threadtop restore`."
        )

    async def copy_before_migration(self, number: int, backups: Path) -> None:
        target = prepare(self.location, backups) / f"before-migration-{number}{self.suffix}"
        await asyncio.to_thread(self.copy, target)
        log.info("Upgrading the database. It is in %s as it was.", target)


@contextmanager
def partial_for(target: Path) -> Iterator[Path]:
    """An empty file beside the target, which is deleted unless the block renames it."""
    partial = target.with_name(f"{target.name}.partial")
    try:
        partial.unlink(missing_ok=True)
        # A database holds the seeds of running games, so only its owner may read a copy.
        partial.touch(mode=0o600)
        yield partial
    finally:
        partial.unlink(missing_ok=True)
