"""No picture is drawn twice, none goes to the wrong person, and none is kept over five minutes."""

import asyncio
from functools import partial
from unittest.mock import AsyncMock

import pytest
from PIL import Image

from bot.model.errors import StoreError
from bot.workers import picture_cache as module
from bot.workers.drawing_pool import DrawingPool
from bot.workers.picture_cache import PictureCache
from games.core.language import PSEUDO, current_language, speaking
from render import Picture
from render.catalog import ARTISTS
from tests.bot.club import DRAWING_THREADS

POSTS = "POST /channels/*/messages"


@pytest.fixture
def drawn(monkeypatch):
    """The seat and language of each board of StarCastles that is drawn."""
    noted = []

    def draw(self, scene):
        noted.append((scene.view.seat, current_language()))
        return Image.new("RGB", (8, 8))

    monkeypatch.setattr(type(ARTISTS["starcastles"]), "draw", draw)
    return noted


async def test_a_panel_that_is_opened_again_is_not_drawn_again(club, drawn):
    first, _ = await club.start_game("Ann", "Bo")
    for _ in range(3):
        assert (await club.panel(first)).attachments
    assert drawn == [(None, "en"), (0, "en")]


async def test_a_spectator_is_shown_the_post_s_picture_and_each_seat_its_own(club, drawn):
    people = await club.start_game("Ann", "Bo")
    for person in (club.person("Cy"), *people):
        assert (await person.slash(club.thread, "board")).response.attachments
    assert [seat for seat, _ in drawn] == [None, 0, 1]


async def test_all_who_ask_at_once_share_a_picture_if_they_share_a_language(club, drawn):
    await club.start_game("Ann", "Bo")
    game = await club.game()
    view = game.rules.view(game.state, 1)

    async def ask(language):
        with speaking(language):
            return await club.bot.panel_drawing.picture(game, view)

    await asyncio.gather(*map(ask, ["en", PSEUDO] * 3))
    assert sorted(drawn[1:]) == [(1, "en"), (1, PSEUDO)]


async def test_no_picture_is_kept_for_over_five_minutes(club, drawn):
    await club.start_game("Ann", "Bo")
    assert club.bot.picture_cache._kept
    await club.advance(5 * 60)
    assert not club.bot.picture_cache._kept


async def test_no_picture_outlasts_an_erasure(club, drawn):
    _, second = await club.start_game("Ann", "Bo")
    [named] = club.bot.picture_cache._kept.values()
    page = (await second.slash(club.channel, "privacy")).response
    await second.click(page, label="Erase my data…")
    await second.click(page, label="Erase everything")
    assert second.name in named.alt_text
    assert not [kept for kept in club.bot.picture_cache._kept.values() if second.name in kept.alt_text]


async def test_nor_one_that_stops_part_way(club, drawn, monkeypatch):
    _, second = await club.start_game("Ann", "Bo")
    monkeypatch.setattr(
        "bot.store.people.forget_profile", AsyncMock(side_effect=StoreError("The disk is full."))
    )
    page = (await second.slash(club.channel, "privacy")).response
    await second.click(page, label="Erase my data…")
    await second.click(page, label="Erase everything")
    assert not [kept for kept in club.bot.picture_cache._kept.values() if second.name in kept.alt_text]


async def test_a_backlog_is_drawn_no_faster_than_it_is_sent(club, drawn):
    threads = []
    for number in range(3):
        await club.start_game(f"Ann {number}", f"Bo {number}")
        threads.append(club.thread)
    club.bot.drawing_pool.unsent, posted, ahead = asyncio.Semaphore(1), club.requests(POSTS), []
    answer = club.answer

    def noting(request):
        if request.matches(POSTS):
            ahead.append(len(drawn) - len(club.requests(POSTS)))
        return answer(request)

    club.answer = noting
    await asyncio.gather(*(club.type_move(thread=thread) for thread in threads))
    assert (len(posted), ahead) == (3, [1, 1, 1])


def of_size(size):
    return Picture(bytes(size), "", "", "")


async def test_a_picture_begun_before_an_erasure_is_not_kept():
    picture_cache = PictureCache(DrawingPool(DRAWING_THREADS), idle=lambda wait: wait)
    drawing = asyncio.create_task(picture_cache.picture("post", partial(of_size, 5)))
    await asyncio.sleep(0)
    picture_cache.clear()
    assert await drawing == of_size(5)
    assert not picture_cache._kept


async def test_the_cache_is_bounded(monkeypatch):
    monkeypatch.setattr(module, "_MOST_BYTES", 100)
    picture_cache = PictureCache(DrawingPool(DRAWING_THREADS), idle=lambda wait: wait)
    for size in (40, 41, 42, 101):
        assert await picture_cache.picture("post", partial(of_size, size)) == of_size(size)
    assert [len(kept.data) for kept in picture_cache._kept.values()] == [41, 42]
    picture_cache.clear()
