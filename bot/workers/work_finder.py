"""Calling the workers: after a commit here, after one in another process, and for what a start finds."""

import logging

from bot.model.errors import Damaged
from bot.model.events import ChangedElsewhere
from bot.store import outbox, searches
from bot.tables.manager import Committed, Manager
from bot.workers.queues import Idle, TableQueues

log = logging.getLogger(__name__)

_EVERYWHERE = "*"


class WorkFinder:
    def __init__(self, manager: Manager, sender: TableQueues, computer: TableQueues, idle: Idle) -> None:
        self._manager = manager
        self._sender, self._computer = sender, computer
        self._queues = TableQueues("work_finder", self._look, idle, subject="Server")
        manager.events.subscribe(Committed, self._follow_up)
        manager.events.subscribe(ChangedElsewhere, self._look_for_changes)

    def _follow_up(self, committed: Committed) -> None:
        """The database tells other shards' processes itself."""
        ours = [change for change in committed.changes if self._manager.shards.holds(change.table.server)]
        self._call(
            [change.table.id for change in ours if change.has_deliveries],
            [change.table.id for change in ours if change.table.computer_due],
        )
        if committed.tournament:
            self._sender.call(committed.tournament)

    def _look_for_changes(self, news: ChangedElsewhere) -> None:
        self._queues.call(_EVERYWHERE if news.server is None else str(news.server))

    async def stop(self) -> None:
        await self._queues.stop(grace=0)

    async def look_everywhere(self) -> None:
        reader, shards = self._manager.reader, self._manager.shards
        for search, queues in ((outbox.waiting, self._sender), (searches.for_the_computer, self._computer)):
            try:
                for each in await search(reader, shards):
                    queues.call(each)
            except Damaged as error:
                log.error("Some work that was left undone cannot be found. All else goes on. %s", error)

    async def _look(self, where: str) -> bool:
        if where == _EVERYWHERE:
            await self.look_everywhere()
        else:
            reader, server = self._manager.reader, int(where)
            self._call(
                await outbox.waiting_in(reader, server), await searches.for_the_computer_in(reader, server)
            )
        return False

    def _call(self, to_post: list[str], for_the_computer: list[str]) -> None:
        for subject_id in to_post:
            self._sender.call(subject_id)
        for table_id in for_the_computer:
            self._computer.call(table_id)
