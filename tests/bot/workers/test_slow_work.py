"""Replays and hints are slow, so nobody may queue up many, and a replay is not made twice."""

import asyncio

import pytest

from bot.tables.actions import erasure
from bot.tables.refusals import HintPending
from bot.workers import hints
from games.core.language import PSEUDO, accented, speaking
from render import pictures
from tests.bot.club import answer


@pytest.fixture
def animations(monkeypatch):
    """The names on each replay that is made. None is drawn: overlapping presses starve other threads here."""
    made = []

    def noted(game, views, names, **options):
        made.append(names)
        return pictures.Picture(b"GIF89a", "replay.gif", "A replay", "A replay")

    monkeypatch.setattr(pictures, "animation", noted)
    return made


def kept_replays(club):
    return [kept for kept in club.bot.picture_cache._kept.values() if kept.data.startswith(b"GIF")]


async def finished(club):
    people = await club.start_game("Ann", "Bo")
    await club.resign(people[0])
    return people


async def test_a_finished_game_s_replay_is_made_once_for_all_who_ask(club, animations):
    first, second = await finished(club)
    post = club.last_post()
    *his, hers = await asyncio.gather(
        *(person.click(post, label="Replay") for person in [first] * 3 + [second])
    )
    assert hers.response.attachments
    assert sum("still on its way" not in answer(result) for result in his) == 1
    await second.click(post, label="Rematch")
    assert (await first.click(post, label="Replay")).response.attachments
    assert len(animations) == 1


async def test_a_running_game_s_replay_is_made_again_only_after_a_turn(club, animations):
    first, _ = await club.start_game("Ann", "Bo")
    for turns in (1, 2):
        for _ in range(2):
            await first.slash(club.thread, "table replay")
        assert len(animations) == turns
        await club.take_turn()


async def test_a_replay_goes_when_someone_in_it_is_erased(club, animations):
    first, second = await finished(club)
    await second.click(club.last_post(), label="Replay")
    assert kept_replays(club)
    await erasure.erase(club.bot.manager, first.id)
    assert not kept_replays(club)
    await second.click(club.last_post(), label="Replay")
    assert animations[1] == ["A former player", second.name]


async def test_a_replay_begun_before_an_erasure_is_not_kept(club):
    first, _ = await finished(club)
    game, replays = await club.game(), club.bot.replays
    await erasure.erase(club.bot.manager, first.id)
    await replays.of(club.bot.manager, game, 10**6)
    assert not kept_replays(club)


async def test_a_replay_that_failed_can_be_asked_for_again(club, monkeypatch, logged_errors):
    first, _ = await finished(club)
    with monkeypatch.context() as patch:
        patch.setattr(pictures, "animation", lambda *_, **__: 1 / 0)
        assert "went wrong" in answer(await first.click(club.last_post(), label="Replay"))
    logged_errors.expect("a request failed")
    assert (await first.click(club.last_post(), label="Replay")).response.attachments


async def test_a_person_has_one_hint_in_the_making(club):
    [ann] = await club.start_game("Ann", computers=1)
    game, search_pool = await club.game(), club.bot.search_pool
    asked = (hints.hint(search_pool, game, ann.id) for _ in range(10))
    results = await asyncio.gather(*asked, return_exceptions=True)
    assert [type(result) for result in results] == [hints.Hint] + [HintPending] * 9
    assert (await hints.hint(search_pool, game, ann.id)).is_whole


async def test_a_replay_is_kept_for_each_language(club, animations):
    [ann] = await club.start_game("Ann", computers=1)
    game = await club.game()
    for language in ("en", PSEUDO, "en", PSEUDO):
        with speaking(language):
            await club.bot.replays.of(club.bot.manager, game, 10**6)
    assert [set(names) for names in animations] == [{"Ann", "Computer"}, {"Ann", accented("Computer")}]
    await erasure.erase(club.bot.manager, ann.id)
    assert not kept_replays(club)
