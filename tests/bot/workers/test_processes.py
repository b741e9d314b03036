"""A worker answers each job with that job's outcome, whatever befell the one before."""

import asyncio
import os
import subprocess
import sys
import time
from functools import partial

import pytest

from bot.workers.processes import NoAnswer, Worker
from tests.support.process import CHECKOUT

TIMEOUT = 60


@pytest.fixture
async def worker():
    worker = Worker()
    yield worker
    await worker.end()


async def test_jobs_and_results_larger_than_the_pipe_arrive_whole(worker):
    data = os.urandom(3_000_000)
    assert await worker.run(partial(bytes.hex, data), TIMEOUT) == data.hex()


async def test_a_job_that_prints_or_reads_the_keyboard_spoils_nothing(worker):
    assert await worker.run(partial(print, "A game's own debugging", flush=True), TIMEOUT) is None
    with pytest.raises(EOFError):
        await worker.run(input, TIMEOUT)
    assert await worker.run(partial(divmod, 7, 2), TIMEOUT) == (3, 1)


async def test_what_a_job_raises_comes_with_its_traceback_and_the_process_lives(worker):
    process = await worker.run(os.getpid, TIMEOUT)
    with pytest.raises(ZeroDivisionError, match="In the worker:\nTraceback"):
        await worker.run(partial(divmod, 1, 0), TIMEOUT)
    assert await worker.run(os.getpid, TIMEOUT) == process != os.getpid()


async def test_a_cancelled_job_s_answer_is_not_given_to_the_next(worker):
    await worker.run(os.getpid, TIMEOUT)
    unwanted = asyncio.create_task(worker.run(partial(str, "unwanted"), TIMEOUT))
    await asyncio.sleep(0)
    unwanted.cancel()
    await asyncio.wait([unwanted])
    assert await worker.run(partial(str, "wanted"), TIMEOUT) == "wanted"


@pytest.mark.parametrize("has_started", [False, True])
async def test_ending_a_worker_fails_the_job_in_hand(worker, has_started):
    if has_started:
        await worker.run(os.getpid, TIMEOUT)
    job = asyncio.create_task(worker.run(partial(time.sleep, 600), TIMEOUT))
    await asyncio.sleep(0)
    await worker.end()
    with pytest.raises(NoAnswer, match=r"died|ended"):
        await job


_KILLED_IN_MID_JOB = """
import asyncio, functools, os, time
from bot.workers.processes import Worker

async def main():
    worker = Worker()
    await worker.run(os.getpid, 60)
    job = asyncio.create_task(worker.run(functools.partial(time.sleep, 600), 600))
    await asyncio.sleep(0)
    os._exit(9)

asyncio.run(main())
"""


def test_a_busy_worker_goes_with_a_bot_that_is_killed():
    # The worker shares the bot's stderr, which therefore ends only when both have gone.
    bot = subprocess.run(
        [sys.executable, "-c", _KILLED_IN_MID_JOB], cwd=CHECKOUT, capture_output=True, timeout=TIMEOUT
    )
    assert (bot.returncode, bot.stderr) == (9, b"")
