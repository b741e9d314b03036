"""Who hears of an overdue turn, a lost seat and a game's end, and how."""

import pytest

from tests.bot.club import labels
from tests.bot.tables.actions.test_lateness import overdue


async def take_dms(club, *names):
    for person in club.people(*names):
        await person.slash(club.channel, "settings", dms=True)


def dms(club, person):
    return [message.content for message in club.posts(person.user.dm_channel)]


async def test_the_overdue_notice_opens_with_those_who_must_act(club):
    (late, *others), notice = await overdue(club, "Ann", "Bo", "Cy")
    head, *_, last = notice.content.splitlines()
    called, news = head.split(": ")
    assert all(f"<@{other.id}>" in called for other in others)
    assert late.name in news
    assert f"<@{late.id}>, you can still play it" in last
    assert sorted(club.pinged(notice)) == ["Ann", "Bo", "Cy"]


async def test_someone_who_loses_by_a_claim_is_pinged(club):
    (late, other), notice = await overdue(club, "Ann", "Bo")
    await other.click(notice, label="Claim the win")
    assert late.name in club.pinged(club.last_post())


async def test_someone_whose_seat_is_voted_away_is_pinged_once_and_told_the_way_back(club):
    (late, other), notice = await overdue(club, "Ann", "Bo")
    await other.click(notice, label="Seat to the computer")
    assert sorted(club.pinged(club.last_post())) == ["Ann", "Bo"]
    assert f"<@{late.id}> To take your seat back" in club.last_post().content
    await club.take_turn()
    assert late.name not in club.pinged(club.last_post())


async def test_someone_who_resigns_is_not_pinged(club):
    first, second = await club.start_game("Ann", "Bo")
    await club.resign(first)
    assert club.pinged(club.last_post()) == [second.name]


async def test_dms_replace_the_pings_for_an_overdue_turn_and_for_the_end(club):
    await take_dms(club, "Ann", "Bo")
    (late, other), notice = await overdue(club, "Ann", "Bo")
    assert "Your turn in **StarCastles** is overdue" in dms(club, late)[-1]
    assert f"{late.name}, whose turn is overdue" in dms(club, other)[-1]
    assert labels(club.last_post(other.user.dm_channel)) == ["My games", "Open the game"]
    await other.click(notice, label="Claim the win")
    for person in (late, other):
        assert f"{other.name} wins" in dms(club, person)[-1]
    assert club.pings() == []


async def test_a_dm_tells_of_a_lost_seat(club):
    await take_dms(club, "Ann", "Bo")
    (late, other), notice = await overdue(club, "Ann", "Bo")
    await other.click(notice, label="Seat to a volunteer")
    assert dms(club, late)[-1].startswith("You no longer have your seat")
    assert dms(club, other)[-1].startswith("It is your turn")


async def test_only_whoever_a_dm_cannot_reach_is_pinged(club):
    await take_dms(club, "Ann", "Bo")
    club.close_dms(club.person("Bo"))
    _, notice = await overdue(club, "Ann", "Bo")
    assert club.pinged(notice) == ["Bo"]


@pytest.mark.parametrize("news", ["a turn", "the end"])
async def test_a_dm_whose_reply_was_lost_comes_once_even_after_the_nonce_is_forgotten(club, news):
    first, second = await club.start_game("Ann", "Bo")
    await take_dms(club, second.name)
    club.faults.lose_reply("POST /channels/*/messages")
    if news == "a turn":
        await club.take_turn()
    else:
        await first.click((await first.slash(club.thread, "table resign")).response, label="Resign")
    assert len(dms(club, second)) == 1
    club.forget_nonces()
    await club.restart(downtime=3600)
    assert len(dms(club, second)) == 1
    assert second.name not in club.pings()


async def test_a_dm_comes_once_and_no_ping_when_the_thread_s_post_is_tried_again(club):
    _, second = await club.start_game("Ann", "Bo")
    await take_dms(club, second.name)
    club.faults.refuse(f"POST /channels/{club.thread.id}/messages", 503, times=None)
    await club.take_turn()
    club.faults.clear()
    club.forget_nonces()
    await club.restart(downtime=3600)
    assert (len(dms(club, second)), len(club.posts(club.thread))) == (1, 2)
    assert not club.pinged(club.last_post())
