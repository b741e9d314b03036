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
from bot.workers.drawing_pool import DrawingPool
from bot.workers.processes import NoAnswer
from games import CATALOG, Chance
from render import Picture, picture


class Easels:
    """A drawing pool of two workers, in which no picture is finished until it is let go."""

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

    def let_all_go(self):
        for gate, _ in self._jobs.values():
            gate.set()

    def _draw(self, name, gate):
        self.begun.append(name)
        gate.wait()
        return Picture(b"", "", "", name)


@pytest.fixture
async def easels(monkeypatch):
    monkeypatch.setattr(module, "WORKERS", 2)
    monkeypatch.setattr(module, "_SLOW_AFTER", 600)
    with ThreadPoolExecutor(3) as executor:
        easels = Easels(executor)
        yield easels
        await easels.drawing_pool.close()
        easels.let_all_go()


async def test_a_panel_goes_ahead_of_waiting_posts_and_replays(easels):
    await easels.ask("post", "slow", "first", "second")
    await easels.ask("replay", "replay")
    await easels.ask("panel", "panel")
    await easels.finish("first", "panel", "replay", "second", "slow")
    assert easels.begun[2:] == ["panel", "replay", "second"]


async def test_replays_leave_a_worker_for_the_rest(easels):
    await easels.ask("replay", "one", "two")
    await easels.ask("panel", "panel")
    await easels.ask("post", "post")
    await easels.finish("panel", "post")
    assert "two" not in easels.begun
    await easels.finish("one", "two")


async def test_panels_cannot_hold_a_post_up_for_good(easels):
    await easels.ask("replay", "replay")
    await easels.ask("panel", *"abcdefghi")
    await easels.ask("post", "post")
    await easels.finish(*"abcdefgh", "post")
    await easels.finish("i", "replay")


async def test_a_worker_draws_its_own_games_first_and_then_helps_the_other(easels):
    await easels.ask("post", "castle", "second castle", "third castle", game="starcastles")
    await easels.ask("post", "dungeon", game="dungeon")
    await easels.finish("second castle", "dungeon", "third castle", "castle")
    assert easels.begun[2:] == ["dungeon", "third castle"]


async def test_no_panel_waits_for_a_worker_that_has_a_replay(easels):
    await easels.ask("replay", "replay", game="starcastles")
    await easels.ask("panel", "dungeon", game="dungeon")
    await easels.ask("panel", "castle", game="starcastles")
    await easels.ask("panel", "second dungeon", game="dungeon")
    await easels.finish("dungeon", "castle", "second dungeon", "replay")


@pytest.mark.parametrize("first", ["panel", "replay"])
async def test_no_other_game_waits_for_an_artist_that_hangs(easels, monkeypatch, first):
    monkeypatch.setattr(module, "_SLOW_AFTER", 0)
    await easels.ask(first, "one", game="dungeon" if first == "panel" else "starcastles")
    await easels.ask("panel", "two", "three", "four", game="dungeon")
    await easels.ask("panel", "panel", game="starcastles")
    await easels.ask("post", "post", game="tristar")
    await easels.finish("panel", "post")
    assert sorted(easels.begun) == ["one", "panel", "post", "two"]


async def test_a_picture_that_is_no_longer_wanted_is_not_drawn(easels):
    await easels.ask("post", "slow", "first", "unwanted", "last")
    easels.task("unwanted").cancel()
    await easels.finish("first", "last", "slow")
    assert "unwanted" not in easels.begun


async def test_closing_cancels_those_who_wait(easels):
    await easels.ask("post", "one", "two", "waiting")
    await easels.drawing_pool.close()
    with pytest.raises(asyncio.CancelledError):
        await easels.task("waiting")


def processes_of(drawing_pool):
    return [worker._process for worker in drawing_pool._workers if worker._process]


def whose_process():
    return Picture(b"", "", "", str(os.getpid()))


def die(tries):
    with tries.open("a") as file:
        file.write("x")
    os._exit(1)


def stick_in(process):
    if os.getpid() == process:
        time.sleep(600)
    return whose_process()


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
    first = await drawing_pool.draw("post", whose_process, "en")
    os.kill(int(first.text), signal.SIGTERM)
    with pytest.raises(ZeroDivisionError):
        await drawing_pool.draw("post", partial(divmod, 1, 0), "en")
    assert (await drawing_pool.draw("post", whose_process, "en")).text not in (first.text, str(os.getpid()))


async def test_a_picture_that_kills_its_worker_is_tried_twice_and_spoils_no_other(drawing_pool, tmp_path):
    deadly = partial(die, tmp_path / "tries")
    failure, other = await asyncio.gather(
        drawing_pool.draw("post", deadly, "en"),
        drawing_pool.draw("post", whose_process, "en"),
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
    first = await drawing_pool.draw("panel", whose_process, "en")
    monkeypatch.setitem(module._CPU_SECONDS, "panel", 0.1)
    with pytest.raises(OutOfTime):
        await drawing_pool.draw("panel", partial(loop_for_ever, tmp_path / "tries"), "en")
    assert (tmp_path / "tries").read_text() == "x"
    assert await drawing_pool.draw("post", whose_process, "en") == first


async def test_a_stuck_worker_is_ended_and_another_draws(drawing_pool, monkeypatch):
    first = await drawing_pool.draw("panel", whose_process, "en")
    [worker] = processes_of(drawing_pool)
    monkeypatch.setitem(module._PATIENCE, "panel", 0.1)
    stuck = asyncio.create_task(drawing_pool.draw("panel", partial(stick_in, worker.pid), "en"))
    await asyncio.sleep(0)
    monkeypatch.setitem(module._PATIENCE, "panel", 60)
    assert (await stuck).text != first.text
    assert worker.returncode is not None
