from types import SimpleNamespace

import pytest
from discord import SessionStartLimits

from bot.chat.transport import logins
from bot.model.shards import NoPeers

DAY = 24 * 60 * 60


@pytest.mark.parametrize(("left_at_start", "made"), [(1000, 900), (101, 1), (100, 0), (1, 0)])
async def test_the_day_s_last_logins_are_kept_whoever_used_the_others(monkeypatch, left_at_start, made):
    clock, times = SimpleNamespace(now=0), []

    async def sleep(seconds):
        clock.now += seconds

    async def ask_discord():
        left = left_at_start - len(times) if clock.now < DAY else 1000
        return SessionStartLimits(
            total=1000, remaining=left, reset_after=(DAY - clock.now) * 1000, max_concurrency=1
        )

    monkeypatch.setattr(logins, "asyncio", SimpleNamespace(sleep=sleep, Lock=logins.asyncio.Lock))
    monkeypatch.setattr(logins, "monotonic", lambda: clock.now)
    ours = logins.Logins(await ask_discord(), NoPeers(), ask_discord)
    while clock.now < DAY:
        async with ours.turn_of(0):
            times.append(clock.now)
    assert times == [*range(0, 5 * made, 5), DAY]
