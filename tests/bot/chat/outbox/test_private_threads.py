"""Who is in a private game's thread."""

from datetime import timedelta

import pytest

from tests.bot.clocks import clock_of
from tests.bot.club import answer, custom_id, labels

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
    assert (table.parked, clock_of(table).due, clock_of(table).overdue) == ("shut_out", None, False)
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
    assert clock_of((await club.game()).table).due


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


async def remove(club, person):
    fay = club.person("Fay", admin=True)
    question = (await fay.slash(club.thread, "table remove", player=person)).response
    await fay.click(question, label="Seat to the computer")


async def test_a_removed_player_leaves_the_thread_even_if_discord_is_down_at_first(club):
    await start(club)
    club.faults.refuse("DELETE /channels/*/thread-members/*", 403, 40333)
    await remove(club, club.person("Bo"))
    await club.advance(60)
    assert sorted(club.thread_members(club.thread)) == ["Ann"]
    assert "A moderator" in club.last_post().content


async def test_a_seat_that_is_voted_away_keeps_its_player_in_until_a_moderator_bars_their_return(club):
    await start(club, settings={"pace": "live"})
    late = await club.mover()
    [other] = [person for person in club.people("Ann", "Bo") if person.id != late.id]
    await club.advance(1201)
    await other.click(club.last_post(), label="Seat to the computer")
    assert late.name in club.thread_members(club.thread)
    await remove(club, late)
    assert club.thread_members(club.thread) == [other.name]


async def test_nobody_is_put_out_of_a_public_thread(club):
    await start(club, private=False)
    await remove(club, club.person("Bo"))
    assert not club.requests("DELETE /channels/*/thread-members/*")


async def test_a_private_game_is_out_of_sight_of_whoever_was_removed(club):
    lobby = await start(club)
    ann, bo = club.people("Ann", "Bo")
    recap = custom_id(club.last_post(), "Recap")
    assert "under way" in answer(await bo.slash(club.channel, "tables"))
    await remove(club, bo)
    assert "no open table" in answer(await bo.slash(club.channel, "tables"))
    assert "somewhere else" in answer(await club.press(bo, lobby, recap))
    assert "under way" in answer(await ann.slash(club.channel, "tables"))
    assert "somewhere else" not in answer(await club.press(ann, lobby, recap))
