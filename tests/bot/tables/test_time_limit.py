"""A call that never ends is interrupted, and one that is only short of a processor is not."""

import itertools
import re
import signal
import subprocess
import sys
import threading
import time

import pytest

from bot.tables.time_limit import OutOfTime, run_within
from tests.support.process import CHECKOUT


def loop():
    while True:
        pass


def poll():
    while True:
        time.sleep(0.005)


def catch_and_go_on():
    while True:
        try:
            loop()
        except Exception:
            continue


def catch_everything_twice():
    for _ in range(2):
        try:
            loop()
        except BaseException:
            continue
    loop()


HANGS = {
    "a loop": loop,
    "a sleep": lambda: time.sleep(600),
    "a lock": lambda: threading.Event().wait(),
    "polling": poll,
    "a pattern": lambda: re.match(r"(a+)+b", "a" * 99),
    "catching": catch_and_go_on,
    "catching everything": catch_everything_twice,
    "a call within a call": lambda: run_within(600, loop),
}


@pytest.mark.parametrize("hang", HANGS)
def test_a_call_that_never_ends_is_interrupted_and_the_next_is_not(hang):
    with pytest.raises(OutOfTime):
        run_within(0.05, HANGS[hang])
    assert run_within(0.05, int, "11", base=2) == 3


def work(seconds):
    end = time.thread_time() + seconds
    while time.thread_time() < end:
        pass
    return "done"


def test_short_calls_do_not_add_up():
    assert all(run_within(0.1, work, 0.002) for _ in range(100))


def test_a_pause_that_the_host_charges_as_cpu_time_is_no_hang(monkeypatch):
    readings = itertools.count()
    taken = []

    def thread_time():
        taken.append(number := next(readings))
        return number / 100 + 240 * (number >= 2)

    def carry_on():
        while len(taken) < 6:
            pass
        return "done"

    monkeypatch.setattr(time, "thread_time", thread_time)
    assert run_within(1, carry_on) == "done"


STOPPED = """
import time
from bot.tables.time_limit import run_within

def work():
    print(flush=True)
    end = time.thread_time() + 0.05
    while time.thread_time() < end:
        pass

run_within(0.1, work)
"""


def test_a_process_that_seldom_gets_to_run_finishes_its_call_and_exits_cleanly():
    with subprocess.Popen([sys.executable, "-c", STOPPED], stdout=subprocess.PIPE, cwd=CHECKOUT) as process:
        process.stdout.readline()
        for _ in range(3):
            process.send_signal(signal.SIGSTOP)
            time.sleep(0.25)
            process.send_signal(signal.SIGCONT)
            time.sleep(0.005)
        assert process.wait() == 0
