import asyncio

from bot.workers.shared_work import SharedWork


async def test_work_goes_on_for_the_rest_when_one_stops_waiting_and_is_done_afresh_afterwards():
    shared, runs = SharedWork(), []

    async def work():
        runs.append("run")
        return len(runs)

    first, second = shared.join("key", work), shared.join("key", work)
    first.cancel()
    assert await second == 1
    assert await shared.join("key", work) == 2


async def test_cancelling_the_work_cancels_those_who_wait():
    shared = SharedWork()
    waiting = shared.join("key", asyncio.Event().wait)
    shared.cancel()
    await asyncio.wait([waiting])
    assert waiting.cancelled()
