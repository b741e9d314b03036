"""What the bot leaves in a channel."""

import pytest

from tests.bot.club import labels


async def test_threads_of_the_same_players_have_different_names_however_long(club):
    names = [letter * 32 for letter in "ABCD"]
    for _ in range(2):
        await club.start_game(*names, game="dungeon")
    first, second = (thread.name for thread in club.channel.threads)
    assert first != second
    assert second.endswith(f" #{(await club.game()).table.tag}")


async def test_a_finished_game_s_thread_is_listed_for_a_day_instead_of_a_week(club):
    first, _second = await club.start_game("Ann", "Bo")
    assert club.thread_facts(club.thread) == (False, 10080)
    await club.resign(first)
    assert club.thread_facts(club.thread) == (False, 1440)


@pytest.mark.parametrize(("status", "code"), [(403, 50013), (400, 50035), (404, 10003)])
async def test_a_refusal_to_shorten_it_is_ignored(club, status, code):
    first, _second = await club.start_game("Ann", "Bo")
    club.faults.refuse(f"PATCH /channels/{club.thread.id}", status, code)
    await club.resign(first)
    await club.advance(3600)
    assert len(club.requests(f"PATCH /channels/{club.thread.id}")) == 1
    assert not (await club.game()).table.parked
    assert labels(club.posts(club.channel)[0]) == ["Rematch"]


async def test_someone_else_s_thread_is_left_as_it_is(club):
    ann = club.person("Ann")
    thread = club.open_thread(ann)
    await club.lobby(ann, channel=thread, practice=True)
    await club.resign(ann)
    assert not club.requests(f"PATCH /channels/{thread.id}")


@pytest.mark.parametrize("label", ["Cancel", "Leave"])
async def test_a_cancelled_lobby_says_so_and_is_deleted_a_minute_later(club, label):
    ann = club.person("Ann")
    lobby = await club.lobby(ann)
    await (club.cancel(ann, lobby) if label == "Cancel" else ann.click(lobby, label=label))
    assert "cancelled" in lobby.content
    await club.restart()
    club.faults.refuse("DELETE /channels/*", 503)
    await club.advance(180)
    assert not club.posts(club.channel)
