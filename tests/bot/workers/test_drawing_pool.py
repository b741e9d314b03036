"""Someone is waiting for a panel, so it goes first. A worker that dies or sticks costs one more try."""

import asyncio
import os
import signal
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import pytest

from bot.tables.time_limit import OutOfTime
from bot.workers import drawing_pool as module
from bot.workers import process_pool
from bot.workers.drawing_pool import DrawingPool
from bot.workers.processes import NoAnswer
from games import CATALOG, Chance
from render import Picture, picture


class HeldPictures:
    """A drawing pool of two workers, in which no picture is finished until it is released."""

    def __init__(self, executor):
        self.drawing_pool = DrawingPool(executor)
        self.begun = []
        self._jobs = {}

    async def ask(self, kind, *names, game=""):
        for name in names:
            gate = threading.Event()
            work = partial(self._draw, name, gate)
            self._jobs[name] = gate, asyncio.create_task(self.drawing_pool.draw(kind, work, "en", game))
        await asyncio.sleep(0)

    async def finish(self, *names):
        for name in names:
            gate, task = self._jobs[name]
            gate.set()
            async with asyncio.timeout(30):
                assert (await task).text == name

    def task(self, name):
        return self._jobs[name][1]

    def release_all(self):
        for gate, _ in self._jobs.values():
            gate.set()

    def _draw(self, name, gate):
        self.begun.append(name)
        gate.wait()
        return Picture(b"", "", "", name)


@pytest.fixture
async def held(monkeypatch):
    monkeypatch.setattr(module, "WORKERS", 2)
    monkeypatch.setattr(process_pool, "_SLOW_AFTER", 600)
    with ThreadPoolExecutor(3) as executor:
        held = HeldPictures(executor)
        yield held
        await held.drawing_pool.close()
        held.release_all()


async def test_a_panel_goes_ahead_of_waiting_posts_and_replays(held):
    await held.ask("post", "slow", "first", "second")
    await held.ask("replay", "replay")
    await held.ask("panel", "panel")
    await held.finish("first", "panel", "replay", "second", "slow")
    assert held.begun[2:] == ["panel", "replay", "second"]


async def test_replays_leave_a_worker_for_the_rest(held):
    await held.ask("replay", "one", "two")
    await held.ask("panel", "panel")
    await held.ask("post", "post")
    await held.finish("panel", "post")
    assert "two" not in held.begun
    await held.finish("one", "two")


async def test_panels_cannot_hold_a_post_up_for_good(held):
    await held.ask("replay", "replay")
    await held.ask("panel", *"abcdefghi")
    await held.ask("post", "post")
    await held.finish(*"abcdefgh", "post")
    await held.finish("i", "replay")


async def test_no_panel_waits_for_a_worker_that_has_a_replay(held):
    await held.ask("replay", "replay", game="starcastles")
    await held.ask("panel", "dungeon", game="dungeon")
    await held.ask("panel", "castle", game="starcastles")
    await held.ask("panel", "second dungeon", game="dungeon")
    await held.finish("dungeon", "castle", "second dungeon", "replay")


@pytest.mark.parametrize("first", ["panel", "replay"])
async def test_no_other_game_waits_for_an_artist_that_hangs(held, monkeypatch, first):
    monkeypatch.setattr(process_pool, "_SLOW_AFTER", 0)
    await held.ask(first, "one", game="dungeon" if first == "panel" else "starcastles")
    await held.ask("panel", "two", "three", "four", game="dungeon")
    await held.ask("panel", "panel", game="starcastles")
    await held.ask("post", "post", game="tristar")
    await held.finish("panel", "post")
    assert sorted(held.begun) == ["one", "panel", "post", "two"]


async def test_a_picture_that_is_no_longer_wanted_is_not_drawn(held):
    await held.ask("post", "slow", "first", "unwanted", "last")
    held.task("unwanted").cancel()
    await held.finish("first", "last", "slow")
    assert "unwanted" not in held.begun


async def test_closing_cancels_those_who_wait(held):
    await held.ask("post", "one", "two", "waiting")
    await held.drawing_pool.close()
    with pytest.raises(asyncio.CancelledError):
        await held.task("waiting")


def processes_of(drawing_pool):
    return [worker._process for worker in drawing_pool._workers if worker._process]


def picture_of_pid():
    return Picture(b"", "", "", str(os.getpid()))


def die(tries):
    with tries.open("a") as file:
        file.write("x")
    os._exit(1)


def hang_in(process):
    if os.getpid() == process:
        time.sleep(600)
    return picture_of_pid()


@pytest.fixture
async def drawing_pool():
    drawing_pool = DrawingPool()
    yield drawing_pool
    await drawing_pool.close()


async def test_a_process_starts_when_it_is_needed_and_draws_in_the_language_asked_for(drawing_pool):
    assert processes_of(drawing_pool) == []
    rules = CATALOG["starcastles"]
    view = rules.view(rules.start(2, {}, Chance(b"")), 0)
    timed = []
    drawing_pool.on_drawn = lambda kind, seconds: timed.append((kind, seconds > 0))
    for language in ("pl", "en"):
        drawn = await drawing_pool.draw("panel", partial(picture, rules.id, view, ["Ann", "Bo"]), language)
        assert drawn == picture(rules.id, view, ["Ann", "Bo"], locale=language)
    assert timed == [("panel", True)] * 2
    [worker] = processes_of(drawing_pool)
    await drawing_pool.close()
    assert worker.returncode is not None


async def test_a_worker_that_was_killed_is_replaced(drawing_pool):
    first = await drawing_pool.draw("post", picture_of_pid, "en")
    os.kill(int(first.text), signal.SIGTERM)
    with pytest.raises(ZeroDivisionError):
        await drawing_pool.draw("post", partial(divmod, 1, 0), "en")
    assert (await drawing_pool.draw("post", picture_of_pid, "en")).text not in (first.text, str(os.getpid()))


async def test_a_picture_that_kills_its_worker_is_tried_twice_and_spoils_no_other(drawing_pool, tmp_path):
    deadly = partial(die, tmp_path / "tries")
    failure, other = await asyncio.gather(
        drawing_pool.draw("post", deadly, "en"),
        drawing_pool.draw("post", picture_of_pid, "en"),
        return_exceptions=True,
    )
    assert isinstance(failure, NoAnswer)
    assert isinstance(other, Picture)
    assert (tmp_path / "tries").read_text() == "xx"


def loop_for_ever(tries):
    with tries.open("a") as file:
        file.write("x")
    while True:
        pass


async def test_an_artist_that_hangs_is_interrupted_and_not_tried_again(drawing_pool, monkeypatch, tmp_path):
    first = await drawing_pool.draw("panel", picture_of_pid, "en")
    monkeypatch.setitem(module._CPU_SECONDS, "panel", 0.1)
    with pytest.raises(OutOfTime):
        await drawing_pool.draw("panel", partial(loop_for_ever, tmp_path / "tries"), "en")
    assert (tmp_path / "tries").read_text() == "x"
    assert await drawing_pool.draw("post", picture_of_pid, "en") == first


async def test_a_stuck_worker_is_ended_and_another_draws(drawing_pool, monkeypatch):
    first = await drawing_pool.draw("panel", picture_of_pid, "en")
    [worker] = processes_of(drawing_pool)
    monkeypatch.setitem(module._TIMEOUT, "panel", 0.1)
    stuck = asyncio.create_task(drawing_pool.draw("panel", partial(hang_in, worker.pid), "en"))
    await asyncio.sleep(0)
    monkeypatch.setitem(module._TIMEOUT, "panel", 60)
    assert (await stuck).text != first.text
    assert worker.returncode is not None
