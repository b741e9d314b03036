from types import SimpleNamespace
from unittest.mock import AsyncMock, Mock

import aiohttp
import pytest

from bot.chat.transport import rate_limit
from bot.chat.transport.connector import PacedConnector
from bot.model.errors import Unreachable
from bot.model.shards import Shards


async def test_requests_are_spread_evenly_under_the_limit_and_answers_never_wait(monkeypatch):
    clock = SimpleNamespace(now=0.0)

    async def sleep(seconds):
        clock.now += max(seconds, 0)

    monkeypatch.setattr(rate_limit, "time", SimpleNamespace(monotonic=lambda: clock.now))
    monkeypatch.setattr(rate_limit, "asyncio", SimpleNamespace(sleep=sleep, Lock=rate_limit.asyncio.Lock))
    monkeypatch.setattr(aiohttp.TCPConnector, "connect", AsyncMock(return_value=Mock()))
    starts = []
    async with PacedConnector(rate_limit.RateLimit()) as connector:
        for _ in range(100):
            await connector.connect(SimpleNamespace(headers={"Authorization": "Bot x"}, body=b""))
            starts.append(clock.now)
            await connector.connect(SimpleNamespace(headers={}, body=b""))
    assert starts == pytest.approx([number // 2 * 2 / 45 for number in range(100)])


@pytest.mark.parametrize(("is_reachable", "wait"), [(True, 0.5), (False, 4 / 45)])
async def test_a_shared_limit_takes_slots_or_else_keeps_to_its_share(monkeypatch, is_reachable, wait):
    slept = []

    async def sleep(seconds):
        slept.append(seconds)

    async def reserve(name, seconds):
        assert seconds == 1 / 45
        if not is_reachable:
            raise Unreachable
        return 0.5

    monkeypatch.setattr(rate_limit, "asyncio", SimpleNamespace(sleep=sleep, Lock=rate_limit.asyncio.Lock))
    limit = rate_limit.RateLimit()
    limit.share(SimpleNamespace(reserve=reserve), Shards(frozenset({2, 3}), 8))
    await limit.wait()
    assert slept == [pytest.approx(wait)]
