"""Pausing the clocks, and changing the pace."""

from tests.bot.clocks import clock_of
from tests.bot.club import answer, custom_id
from tests.bot.tables.time.test_clocks import DAY, HOUR


async def table(club):
    return (await club.game()).table


async def propose_pace(club, person, label):
    return await person.click((await person.slash(club.thread, "table pace")).response, label=label)


async def test_all_must_agree_to_pause_and_any_one_starts_the_clocks_where_they_stood(club):
    first, second, third = await club.start_game("Ann", "Bo", "Cy")
    await club.advance(10 * HOUR)
    await first.slash(club.thread, "table pause")
    message = club.last_post()
    await second.click(message, label="Agree")
    assert "no seat" in answer(await club.person("Dee").click(message, label="Agree"))
    assert f"needs {third.name}" in message.content
    assert not (await table(club)).paused
    await third.click(message, label="Agree")
    await club.advance(15 * HOUR)
    assert club.last_post().id == message.id
    assert "clocks paused" in answer(await second.slash(club.channel, "games"))
    await third.click(message, label="Start the clocks")
    assert club.pinged(club.last_post()) == [first.name]
    assert round(clock_of(await table(club)).due - club.now().timestamp()) == 14 * HOUR


async def test_only_a_moderator_ends_a_moderator_s_pause_and_nobody_is_late_meanwhile(club):
    _, other = await club.start_game("Ann", "Bo", pace="live")
    await club.advance(1201)
    notice, boss = club.last_post(), club.person("Boss", admin=True)
    question = (await boss.slash(club.thread, "table pause")).response
    button = custom_id(question, "Pause as a moderator")
    assert "Manage Threads" in answer(await club.press(other, notice, button))
    await boss.click(question, label="Pause as a moderator")
    message = club.last_post()
    assert "A moderator paused" in answer(await other.click(message, label="Start the clocks"))
    assert "paused" in answer(await other.click(notice, label="Claim the win"))
    await club.take_turn()
    assert "The clocks are paused" in club.last_post().content
    await club.advance(HOUR)
    assert clock_of(await table(club)).due is None
    await boss.click(message, label="Start the clocks")
    assert clock_of(await table(club)).due


async def test_the_players_agree_on_a_pace_and_keep_their_share_of_reserve(club):
    first, second = await club.start_game("Ann", "Bo", pace="live")
    await club.advance(600 + 290)
    await propose_pace(club, second, "Daily")
    assert (await table(club)).pace == "live"
    assert "now **Daily**" in answer(await first.click(club.last_post(), label="Agree"))
    assert round(clock_of(await table(club)).due - club.now().timestamp()) == DAY
    assert "24 hours in reserve" in answer(await first.slash(club.channel, "games"))


async def test_an_old_offer_to_play_live_cannot_be_taken_up(club):
    first, second = await club.start_game("Ann", "Bo")
    await propose_pace(club, first, "Live")
    await club.advance(HOUR)
    await second.click(club.last_post(), label="Agree")
    assert (await table(club)).pace == "daily"
    assert f"needs {first.name}" in club.last_post().content
