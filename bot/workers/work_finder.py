"""Finding the work that this process did not see being made: before it started, or by another process."""

import logging

from bot.model.errors import Damaged
from bot.store import outbox, searches, tournaments
from bot.tables.manager import Manager
from bot.workers.queues import Idle, TableQueues

log = logging.getLogger(__name__)

_EVERYWHERE = "*"


class WorkFinder:
    def __init__(
        self,
        manager: Manager,
        sender: TableQueues,
        announcer: TableQueues,
        computer: TableQueues,
        idle: Idle,
    ) -> None:
        self._manager = manager
        self._sender, self._announcer, self._computer = sender, announcer, computer
        self._queues = TableQueues("work_finder", self._look, idle, subject="Server")

    def hear(self, server: int | None) -> None:
        """There may be work in that server or, with None, in any."""
        self._queues.call(_EVERYWHERE if server is None else str(server))

    async def stop(self) -> None:
        await self._queues.stop(grace=0)

    async def look_everywhere(self) -> None:
        reader, shards = self._manager.reader, self._manager.shards
        for search, queues in (
            (tournaments.ids_with_notices, self._announcer),
            (outbox.waiting_tables, self._sender),
            (searches.for_the_computer, self._computer),
        ):
            try:
                for each in await search(reader, shards):
                    queues.call(each)
            except Damaged as error:
                log.error("Some work that was left undone cannot be found. All else goes on. %s", error)

    async def _look(self, where: str) -> bool:
        """A tournament that another process changes has its alarm set, which calls its announcer."""
        if where == _EVERYWHERE:
            await self.look_everywhere()
        else:
            reader, server = self._manager.reader, int(where)
            self._call(
                await searches.to_post_in(reader, server), await searches.for_the_computer_in(reader, server)
            )
        return False

    def _call(self, to_post: list[str], for_the_computer: list[str]) -> None:
        for table_id in to_post:
            self._sender.call(table_id)
        for table_id in for_the_computer:
            self._computer.call(table_id)
