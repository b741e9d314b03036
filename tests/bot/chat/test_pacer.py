from types import SimpleNamespace

import pytest

from bot.chat import pacer


async def test_requests_are_spread_evenly_under_the_limit_and_answers_never_wait(monkeypatch):
    clock = SimpleNamespace(now=0.0)

    async def sleep(seconds):
        clock.now += max(seconds, 0)

    monkeypatch.setattr(pacer, "time", SimpleNamespace(monotonic=lambda: clock.now))
    monkeypatch.setattr(pacer, "asyncio", SimpleNamespace(sleep=sleep, Lock=pacer.asyncio.Lock))
    [before] = pacer.Pacer().trace().on_request_start
    starts = []
    for _ in range(100):
        await before(None, None, SimpleNamespace(headers={"Authorization": "Bot x"}))
        starts.append(clock.now)
        await before(None, None, SimpleNamespace(headers={}))
    assert starts == pytest.approx([number // 2 * 2 / 45 for number in range(100)])
