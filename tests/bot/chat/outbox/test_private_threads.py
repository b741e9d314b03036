"""Who is in a private game's thread."""

from datetime import timedelta

import pytest

from tests.bot.club import answer, labels

ADD = "PUT /channels/*/thread-members/"


@pytest.fixture
def club(club):
    club.allow("create_private_threads")
    return club


async def start(club, **options):
    ann, bo = club.people("Ann", "Bo")
    lobby = await club.lobby(ann, **{"private": True} | options)
    await bo.click(lobby, label="Join")
    await ann.click(lobby, label="Start")
    return lobby


async def test_a_refused_player_parks_the_table_and_all_are_told_once(club):
    club.faults.refuse(f"{ADD}{club.person('Bo').id}", 403, 50001, times=99)
    lobby = await start(club)
    await club.advance(timedelta(days=2, hours=1))
    table = (await club.game()).table
    assert (table.parked, table.clock.due, table.clock.overdue) == ("shut_out", None, False)
    assert "would not let me add a player" in lobby.content
    [notice] = [post for post in club.posts(club.channel) if post.id != lobby.id]
    assert "would not let me add Bo to the private thread" in notice.content
    assert sorted(club.pinged(notice)) == ["Ann", "Bo"]
    assert not club.posts(club.thread)


@pytest.mark.parametrize("by_command", [False, True])
async def test_it_carries_on_in_the_same_thread_once_they_can_be_added(club, by_command):
    club.faults.refuse(f"{ADD}{club.person('Bo').id}", 403, 50001)
    lobby = await start(club)
    if by_command:
        assert "carries on here" in answer(await club.person("Ann").slash(club.thread, "table reopen"))
    else:
        await club.advance(timedelta(days=1, minutes=1))
    [thread] = club.channel.threads
    assert sorted(club.thread_members(thread)) == ["Ann", "Bo"]
    assert "Play" in labels(club.last_post())
    assert "under way" in lobby.content
    assert (await club.game()).table.clock.due


async def test_a_passing_refusal_holds_the_first_turn_until_all_are_in(club):
    club.faults.refuse(f"{ADD}{club.person('Bo').id}", 403, 40333)
    await start(club)
    assert not club.posts(club.thread)
    await club.advance(60)
    [thread] = club.channel.threads
    assert sorted(club.thread_members(thread)) == ["Ann", "Bo"]
    assert "Play" in labels(club.last_post())


async def test_a_refusal_to_add_someone_who_is_already_in_stops_nothing(club):
    ann = club.person("Ann")
    club.faults.refuse(f"{ADD}*", 403, 50001, times=99, after=True)
    await club.lobby(ann, private=True, practice=True)
    assert "Play" in labels(club.last_post())
