"""A game does not wait for someone who has gone."""

import pytest

from bot.tables.time.pace import DAY, MINUTE
from tests.bot.club import answer, labels, words
from tests.bot.tables.actions.test_lateness import overdue

TURN = 10 * MINUTE
THREE = ("Ann", "Bo", "Cy")


async def come_round_to(club, person):
    while (await club.mover()).id != person.id:
        await club.take_turn()


async def miss_a_turn(club, person):
    """With no reserve left."""
    await come_round_to(club, person)
    await club.advance(2 * TURN + 1)


async def test_at_the_daily_pace_the_computer_plays_on_the_fifth_day_and_its_player_is_told(club):
    late, following, _ = await club.start_game(*THREE)
    await club.advance(4 * DAY - MINUTE)
    assert "the computer plays it <t:" in club.last_post().content
    await club.advance(2 * MINUTE)
    post = club.last_post()
    assert sorted(club.pinged(post)) == sorted([late.name, following.name])
    assert f"Computer for {late.name}" in post.content
    assert f"{late.mention} The computer played your overdue turn" in post.content
    assert late.id in (await club.game()).people
    await club.take_turn()
    assert late.name not in club.pinged(club.last_post())


async def test_someone_who_takes_dms_is_told_there(club):
    (late, *_), _ = await overdue(club, *THREE)
    await late.slash(club.channel, "settings", dms=True)
    await club.advance(TURN)
    assert "The seat is still yours" in club.posts(late.user.dm_channel)[-1].content
    assert late.name not in club.pinged(club.last_post())


async def test_wait_puts_it_off_once_and_downtime_does_not_count(club):
    (late, *others), notice = await overdue(club, *THREE)
    for other in others * 2:
        assert "cannot be put off again" in answer(await other.click(notice, label="Wait"))
    await club.restart(3 * TURN)
    await club.advance(2 * TURN - MINUTE)
    assert (await club.mover()).id == late.id
    await club.advance(2 * MINUTE)
    assert (await club.mover()).id != late.id


async def test_after_three_turns_running_the_seat_goes_to_the_computer_and_can_be_taken_back(club):
    (late, *_), _ = await overdue(club, *THREE)
    await club.advance(TURN)
    await miss_a_turn(club, late)
    await come_round_to(club, late)
    await club.advance(TURN + 1)
    assert "the computer takes the seat" in club.last_post().content
    await club.advance(TURN)
    assert late.id not in (await club.game()).people
    assert late.name in club.pinged(club.last_post())
    await late.click(await club.panel(late), label="Take my seat back")
    await club.advance(1)
    assert late.id in (await club.game()).people


async def test_a_turn_of_their_own_starts_the_count_again(club):
    (late, *_), _ = await overdue(club, *THREE)
    await club.advance(TURN)
    await miss_a_turn(club, late)
    await come_round_to(club, late)
    await club.take_turn()
    for _ in range(2):
        await miss_a_turn(club, late)
    assert (await club.mover()).id != late.id
    assert late.id in (await club.game()).people


@pytest.mark.parametrize("why", ["two people", "turned off", "begun before", "paused", "one resigned"])
async def test_the_game_still_waits(club, why):
    names = THREE[:2] if why == "two people" else THREE
    settings = {"two people": {"computers": 1}, "turned off": {"absent": "wait"}}.get(why, {})
    (_, *others), _ = await overdue(club, *names, **settings)
    if why == "begun before":
        async with club.bot.manager.changing((await club.game()).table.id) as change:
            change.table.covers_absent = None
    elif why == "paused":
        fay = club.person("Fay", admin=True)
        await fay.click((await fay.slash(club.thread, "table pause")).response, label="Pause as a moderator")
    elif why == "one resigned":
        await club.resign(others[0])
    late = await club.mover()
    await club.advance(6 * TURN)
    assert (await club.mover()).id == late.id


async def test_the_lobby_says_so_and_a_rematch_keeps_the_hosts_choice(club):
    ann = club.person("Ann")
    assert "the computer plays a turn that stays overdue" in words(await club.lobby(ann))
    for person in (await club.start_game(*THREE, absent="wait"))[1:]:
        await club.resign(person)
    assert "Rematch" in labels(club.last_post())
    await ann.click(club.last_post(), label="Rematch")
    assert "the game waits for them" in words(club.last_post(club.channel))


@pytest.mark.parametrize("why", ["asleep", "away"])
@pytest.mark.parametrize(("missed", "told"), [(0, "The seat is still yours"), (2, "To take your seat back")])
async def test_someone_who_may_not_be_disturbed_is_told_silently_once(club, why, missed, told):
    (late, following, _), _ = await overdue(club, *THREE)
    async with club.bot.manager.changing((await club.game()).table.id) as change:
        change.table.seats[0].missed = missed
    if why == "away":
        await late.slash(club.channel, "away", until="2 days")
    else:
        hours = f"{club.now():%H}:00-{(club.now().hour + 3) % 24:02}:00"
        await late.slash(club.channel, "settings", quiet_hours=hours, time_zone="UTC")
    await club.advance(TURN)
    await club.restart()
    post, notice = club.posts(club.thread)[-2:]
    assert club.pinged(post) == [following.name]
    assert notice.content.startswith(late.mention)
    assert told in notice.content
    assert club.pinged(notice) == []
