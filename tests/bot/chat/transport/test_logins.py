from types import SimpleNamespace

import pytest

from bot.chat.transport import logins
from bot.model.shards import NoPeers


@pytest.mark.parametrize(("remaining", "wait"), [(101, 0), (100, 7200)])
async def test_logins_that_other_processes_have_used_are_counted(monkeypatch, remaining, wait):
    slept, limit = [], {"total": 1000, "remaining": remaining, "reset_after": 7_200_000, "max_concurrency": 1}

    async def sleep(seconds):
        slept.append(seconds)

    async def ask_discord():
        return limit

    monkeypatch.setattr(logins, "asyncio", SimpleNamespace(sleep=sleep, Lock=logins.asyncio.Lock))
    async with logins.Logins(limit, NoPeers(), ask_discord).turn_of(0):
        assert slept == [wait]
