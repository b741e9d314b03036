"""The outbox as the sender uses it: take the next delivery, and note how far it has got."""

from bot.model.delivery import Delivery
from bot.store import outbox
from bot.tables.manager import Manager
from bot.tables.table_limits import is_thread_taken


async def take_next(manager: Manager, subject_id: str) -> Delivery | None:
    """Its next delivery, as it was before this attempt: `attempted_at` is None the first time.

    It is marked before it is sent. After a crash, the mark is what says to look before sending again.
    """
    while True:
        delivery = await outbox.first(manager.reader, manager.shards, subject_id)
        if delivery is None or delivery.attempted_at is not None:
            return delivery
        async with manager.database.one_statement() as sql:
            if await outbox.mark_attempted(sql, delivery, manager.now()):
                return delivery


async def discard(manager: Manager, delivery: Delivery) -> None:
    """Strike it off without reading or changing what it is about."""
    async with manager.database.one_statement() as sql:
        await outbox.remove(sql, delivery)


async def has_another_table(manager: Manager, thread: int, table_id: str) -> bool:
    """Whether the thread that this table would move into already holds an unfinished one."""
    return await is_thread_taken(manager.reader, thread, unless=table_id)
