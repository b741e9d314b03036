"""Ladders on the virtual clock, with restarts."""

import pytest

from bot.store import tournaments
from bot.tables.time.pace import DAY, HOUR
from bot.tournaments import organising, step
from tests.bot import damage
from tests.bot.chat.tournament_club import Event
from tests.bot.club import answer, labels, words
from tests.bot.tables.test_faulty_games import give_bug, raises


async def ladder(club, *names):
    event = await Event(club).open("ladder", names)
    await event.set("season", "7")
    await event.start()
    return event


async def tables(event):
    return sorted(sorted(names) for _, names in await event.playing())


async def join(event, name, post=None):
    return answer(await event.club.person(name).click(post or event.post, label="Join"))


def channel_pings(club):
    return [name for post in club.posts(club.channel) for name in club.pinged(post)]


async def end_season(event):
    """The bot is down until its last hour, so that no turn runs out."""
    left = (await event.stored()).season.ends_at - event.club.now().timestamp()
    await event.club.restart(downtime=left - HOUR)
    await event.club.advance(HOUR + 60)
    await event.follow()


async def test_it_starts_by_itself_and_takes_people_at_any_time(club):
    event = await Event(club).open("ladder")
    assert "**Season:** 30 days" in words(event.post)
    await club.advance(DAY + 60)
    assert "Nobody has joined yet" in words(event.post)
    assert labels(event.post) == ["Join", "Standings", "Leave"]
    assert await event.results() == []
    assert "**Open to join**" in answer(await club.person("Ann").slash(club.channel, "tables"))
    assert "as soon as a rival is free" in await join(event, "Ann")
    assert "joined already" in await join(event, "Ann")
    await join(event, "Bo")
    [(thread, names)] = await event.playing()
    assert (await club.game(thread)).table.pace == "daily"
    assert (club.pings(thread), channel_pings(club)) == (names[:1], [])


async def test_it_has_tables_of_two_and_a_limit(club):
    assert "always 2" in answer(
        await Event(club).command("create", game="starcastles", format="ladder", size=3)
    )
    event = await Event(club).open("ladder", ["Ann", "Bo"])
    await event.type_in(limit="2")
    await event.start()
    assert "People can still join" in answer(await event.command("start"))
    assert "full" in await join(event, "Cy")
    await club.person("Bo").click(event.post, label="Leave")
    await join(event, "Cy")
    assert "full" in await join(event, "Bo")


async def test_a_season_crowns_its_champion_and_the_next_takes_over(club):
    event = await ladder(club, "Ann", "Bo")
    firsts = []
    for _ in range(3):
        firsts += [names[0] for _, names in await event.playing()]
        await event.decide()
        await club.advance(DAY - 60)
        assert await tables(event) == [], "they wait for a new rival"
        await club.restart()
        await club.advance(120)
    assert firsts[0] == firsts[2] != firsts[1]
    [(unfinished, _)], old_post, old_id = await event.playing(), event.post, event.id
    await end_season(event)
    await club.restart()

    [result] = [post for post in event.announcements() if post.id != old_post.id]
    assert "is the champion of **StarCastles ladder, season 1**" in result.content
    assert channel_pings(club) == ["Ann"]
    assert "(1):** StarCastles ladder, season 1" in answer(
        await club.person("Ann").slash(club.channel, "stats")
    )
    assert labels(old_post) == ["Standings"]
    assert "season 2** is under way" in event.post.content
    assert "Games finished: 0 · Under way: 1" in event.post.content
    assert [thread.id for thread, _ in await event.playing()] == [unfinished.id]
    ann, bo = await event.results(tournament=old_id)
    assert (ann["Name"], ann["Played"], ann["Won"], ann["Game 3 against"]) == ("Ann", "3", "3", "Bo")
    assert int(ann["Rating"]) > 1000 > int(bo["Rating"])
    assert "Game 4 result" not in ann

    await event.decide(best=max)
    assert [(row["Name"], row["Played"], row["Won"]) for row in await event.results()] == [
        ("Bo", "1", "1"),
        ("Ann", "1", "0"),
    ]
    await join(event, "Cy", result)
    assert ["Cy" in names for names in await tables(event)] == [True]


async def test_a_season_with_no_game_ends_it(club):
    event = await ladder(club, "Ann")
    await end_season(event)
    assert "the ladder ends here" in event.post.content
    assert (labels(club.last_post(club.channel)), channel_pings(club)) == (["Standings"], [])
    assert damage.run(club.database, "SELECT is_open, wake_at FROM tournaments") == [(False, None)]


async def test_a_forfeit_rests_its_player_until_they_join(club):
    event = await ladder(club, "Ann", "Bo")
    [(_, (late, other))] = await event.playing()
    await club.advance(4 * DAY + HOUR)
    notice = club.last_post(club.channel)
    assert "no new game until you press **Join**" in notice.content
    assert f"{late} · rating: 927 · 1 game · won: 0 · 1 forfeit · resting" in words(event.post)
    await end_season(event)
    assert (await tables(event), channel_pings(club)) == ([], [late])
    await join(event, late, notice)
    assert [names for _, names in await event.playing()] == [[other, late]]


async def test_someone_who_forfeits_while_away_is_told_when_they_are_back(club):
    event = await ladder(club, "Ann", "Bo")
    [(_, (late, _))] = await event.playing()
    await club.advance(3 * DAY + HOUR)
    await club.person(late).slash(club.channel, "away", until="30 days")
    while await tables(event):
        await club.advance(DAY)
    assert channel_pings(club) == []
    await club.person(late).slash(club.channel, "away", until="back")
    await club.advance(HOUR)
    assert channel_pings(club) == [late]


async def test_a_game_that_was_set_aside_counts_in_the_season_in_which_it_ends(club, logged_errors):
    event = await ladder(club, "Ann", "Bo")
    damage.run(club.database, "UPDATE tables SET body = '!' || body")
    await club.restart(downtime=7 * DAY - HOUR)
    await join(event, "Cy")
    await join(event, "Di")
    await club.advance(HOUR + 60)
    logged_errors.expect("cannot be read")
    damage.run(club.database, "UPDATE tables SET body = substr(body, 2) WHERE body LIKE '!%'")
    await club.restart()
    await event.decide()
    await event.follow()
    assert "season 2" in event.post.content
    assert {row["Name"] for row in await event.results() if row["Won"] == "1"} == {"Ann", "Cy"}


async def test_away_and_the_cap_only_put_a_game_off(club):
    event = await Event(club).open("ladder", ["Ann", "Bo"])
    ann, bo = club.people("Ann", "Bo")
    await event.organiser.slash(club.channel, "server cap", tables=1)
    await ann.slash(club.channel, "away", until="10 days")
    lobby = await club.lobby(bo)
    await event.start()
    assert "Bo is at the cap" in event.post.content
    await bo.click(lobby, label="Leave")
    await club.advance(2 * HOUR)
    assert (await tables(event), "at the cap" in event.post.content) == ([], False)
    await ann.slash(club.channel, "away", until="back")
    await club.advance(HOUR)
    assert (await tables(event), channel_pings(club)) == ([["Ann", "Bo"]], [])


@pytest.mark.parametrize("how", ["leave", "ban"])
async def test_whoever_leaves_plays_their_game_out_and_gets_no_other(club, how):
    event = await ladder(club, "Ann", "Bo")
    ann = club.person("Ann")
    if how == "ban":
        await event.organiser.slash(club.channel, "server ban", player=ann)
    else:
        await ann.click(event.post, label="Leave")
    assert await tables(event) == [["Ann", "Bo"]]
    await event.decide()
    await join(event, "Cy")
    assert await tables(event) == [["Bo", "Cy"]]
    await join(event, "Ann")
    [row] = [row for row in await event.results() if row["Name"] == "Ann"]
    assert (row["Won"], row["Note"]) == ("1", "withdrew" if how == "ban" else "")


async def test_whoever_is_removed_loses_their_game_and_stays_out_in_later_seasons(club):
    event = await ladder(club, "Ann", "Bo")
    await event.command("remove", player=club.person("Ann"))
    await join(event, "Cy")
    assert await tables(event) == [["Bo", "Cy"]]
    await end_season(event)
    assert sorted(await event.seeds()) == ["Bo", "Cy"]
    assert "removed you" in await join(event, "Ann")
    await event.decide(best=max)
    assert [(row["Name"], row["Won"]) for row in await event.results()] == [("Cy", "1"), ("Bo", "0")]


async def test_cancelling_from_a_thread_ends_the_games_that_it_took_over(club):
    event = await ladder(club, "Ann", "Bo")
    await end_season(event)
    [(thread, _)] = await event.playing()
    question = (await event.organiser.slash(thread, "tournament cancel")).response
    await event.organiser.click(question, label="Cancel the tournament")
    assert await tables(event) == []
    assert damage.run(club.database, "SELECT is_open, wake_at FROM tournaments") == [(False, None)] * 2


async def test_erasure_reaches_a_season_that_begins_meanwhile(club, monkeypatch):
    event = await ladder(club, "Zelda Q", "Bo")
    await end_season(event)
    listing, zelda = tournaments.entered_by, club.person("Zelda Q")

    async def overtaken(sql, user):
        monkeypatch.setattr(tournaments, "entered_by", listing)
        return [each for each in await listing(sql, user) if each != event.id]

    monkeypatch.setattr(tournaments, "entered_by", overtaken)
    page = (await zelda.slash(club.channel, "privacy")).response
    await zelda.click(page, label="Erase my data…")
    await zelda.click(page, label="Erase everything")
    await club.advance(60)
    stored = repr(damage.run(club.database, "SELECT * FROM tournaments, entrants, past_matches"))
    assert "Bo" in stored
    assert "Zelda" not in stored + "".join(map(words, club.posts(club.channel)))
    assert str(zelda.id) not in stored
    await end_season(event)
    assert await event.seeds() == ["Bo"]


async def test_a_crash_in_the_change_of_season_leaves_one_ladder(club, monkeypatch):
    event = await ladder(club, "Ann", "Bo")
    manager = club.bot.manager
    with monkeypatch.context() as patch:
        patch.setattr(manager, "now", lambda: 2.0**32)
        patch.setattr(tournaments, "wake", lambda *_: 1 / 0)
        with pytest.raises(ZeroDivisionError):
            await step.advance(manager, event.id)
    assert [each.stage for each in await organising.in_channel(manager, club.channel.id)] == ["running"]


async def test_a_game_that_cannot_begin_is_logged_once_and_begins_when_mended(
    club, monkeypatch, logged_errors
):
    with monkeypatch.context() as patch:
        event = await Event(club).open("ladder", ["Ann", "Bo", "Cy", "Di"])
        give_bug(patch, "set_up", raises)
        await event.start()
        await club.advance(3 * HOUR)
        assert "Stuck" in event.post.content
        assert len(logged_errors.expect("cannot begin")) == 1
    await club.advance(HOUR + 60)
    assert len(await tables(event)) == 2
    assert "Stuck" not in event.post.content


async def test_it_ends_by_itself_once_its_channel_is_deleted(club):
    await ladder(club, "Ann", "Bo")
    club.delete(club.channel)
    await club.advance(7 * DAY + 2 * HOUR)
    assert damage.run(club.database, "SELECT is_open, wake_at FROM tournaments") == [(False, None)]
    assert damage.run(club.database, "SELECT id FROM tables WHERE is_open") == []


async def test_a_game_is_stuck_only_until_the_bot_may_post_again(club):
    event = await ladder(club, "Ann", "Bo")
    club.deny("send_messages_in_threads")
    await club.take_turn()
    assert "Stuck" in event.post.content
    club.give_back()
    await club.advance(DAY + 60)
    assert "Stuck" not in event.post.content
