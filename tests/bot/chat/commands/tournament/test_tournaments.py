from datetime import timedelta

import pytest

from bot.chat.client import Threadtop
from bot.chat.messages.ids import Action, Press
from bot.model.people import Rating
from bot.store import metadata, people
from tests.bot.chat.tournament_club import Event
from tests.bot.club import answer, labels, words


@pytest.fixture
def event(club):
    return Event(club)


async def test_only_someone_who_manages_threads_organises_and_need_not_play(club, event):
    ann = club.person("Ann")
    refused = [await ann.slash(club.channel, "tournament create", game="starcastles", format="swiss")]
    await event.open("swiss", ["Ann"])
    assert labels(event.post) == ["Join", "Leave", "Settings", "Start"]
    assert "**Entrants, 1 of 128:** Ann" in words(event.post)
    assert "at most 3 days a round" in words(event.post)
    for action in (Action.LAUNCH, Action.ARRANGE, Action.ARRANGE_ONE, Action.DESCRIBE, Action.CALL_OFF):
        refused.append(await club.press(ann, event.post, Press(action, event.id).encode()))
    refused.append(await ann.slash(club.channel, "tournament remove", player=ann))
    assert all("Manage Threads" in answer(result) for result in refused)
    assert "at least two" in await event.start()
    elsewhere = club.guild.create_text_channel("other")
    assert "cannot find" in answer(await event.organiser.slash(elsewhere, "tournament start"))


async def test_what_cannot_be_held_is_refused_with_the_reason(club, event):
    assert "from 2 to 4" in answer(await event.command("create", game="dungeon", format="swiss", size=5))
    assert "always 2" in answer(await event.command("create", game="dungeon", format="league", size=3))
    thread = club.open_thread(event.organiser)
    result = await event.organiser.slash(thread, "tournament create", game="dungeon", format="league")
    assert "text channel" in answer(result)
    await event.open("league")
    panel = (await event.organiser.click(event.post, label="Settings")).response
    forged = Press(Action.ARRANGE_ONE, event.id, detail="pace").encode()
    await club.press(event.organiser, panel, forged, ["relaxed"])
    assert (await event.stored()).pace == "daily"
    assert "no results" in answer(await event.command("results"))


async def test_it_starts_by_itself_at_a_typed_time_with_its_settings(club, event):
    await event.open("one-round", ["Ann", "Bo"], size=3)
    await event.set("fill", "on")
    await event.set("option.castles", "1")
    await event.organiser.slash(club.channel, "settings", time_zone="Warsaw")
    await event.type_in(name="  Winter   *Cup* @everyone", limit="2", start="tomorrow 7pm")
    seven_in_warsaw = 1767376800
    assert f"<t:{seven_in_warsaw}:F>" in event.post.content
    assert "Winter \\*Cup\\* @\u200beveryone" in event.post.content
    assert "is full" in answer(await club.person("Cy").click(event.post, label="Join"))
    await club.restart()
    await club.advance(seven_in_warsaw - 60 - club.now().timestamp())
    assert not club.channel.threads
    await club.advance(61)
    table = (await club.game()).table
    assert [seat.level is None for seat in table.seats] == [True, True, False]
    assert (table.options["castles"], table.tournament, table.host) == ("1", event.id, None)
    assert "has started" in answer(
        await club.press(club.person("Cy"), event.post, Press(Action.ENTER, event.id).encode())
    )


async def test_a_slip_in_one_field_loses_no_other(event):
    await event.open("league", ["Ann", "Bo", "Cy"])
    told = await event.type_in(name="Cup", limit="2", start="whenever")
    assert "from 3 to 12" in told
    assert "could not read that" in told
    assert "**Cup**" in event.post.content
    assert "in UTC" in await event.type_in(name="Cup", limit="ten", start="Friday 7pm")


async def test_a_start_time_with_too_few_entrants_closes_it(club, event):
    await event.open("swiss", ["Ann"])
    await event.type_in(start="10 minutes")
    await club.advance(timedelta(minutes=11))
    assert "fewer than two entrants" in event.post.content
    assert not labels(event.post)


async def test_a_knockout_is_seeded_by_rating(club, event):
    await event.open("knockout", ["Ann", "Bo", "Cy"])
    async with club.bot.manager.database.writing() as sql:
        for name, mu in (("Cy", 30), ("Ann", 10)):
            rating = Rating("starcastles", club.person(name).id, name, mu, 5, 9, 3)
            await people.save_rating(sql, club.guild.id, rating)
    await event.command("start")
    assert await event.seeds() == ["Cy", "Bo", "Ann"]
    assert "Cy has a bye." in words(event.post)


async def test_the_organiser_removes_entrants_and_cancels(club, event):
    await event.open("league", ["Ann", "Bo", "Cy", "Dee", "Eli"])
    await club.person("Eli").click(event.post, label="Leave")
    await event.command("remove", player=club.person("Dee"))
    assert "removed you" in answer(await club.person("Dee").click(event.post, label="Join"))
    await event.start()
    await event.command("remove", player=club.person("Cy"))
    [(thread, names)] = await event.playing()
    assert sorted(names) == ["Ann", "Bo"]
    await event.organiser.click((await event.command("cancel")).response, label="Cancel the tournament")
    assert "called this game off" in club.last_post(thread).content
    assert "was cancelled" in event.post.content
    assert not await event.playing()
    assert not event.announcements()


async def test_names_stay_text_in_the_results(club, event):
    await event.open("league", ["=1+1", 'Zoë, "Z"'])
    await event.start()
    await event.decide()
    winner, loser = await event.results()
    assert (winner["Name"], winner["Points"], winner["Game 1 against"]) == ("'=1+1", "1", 'Zoë, "Z"')
    assert (loser["Name"], loser["Game 1 against"]) == ('Zoë, "Z"', "'=1+1")


async def test_a_command_asks_which_of_two_tournaments_is_meant(club, event):
    await event.open("league", ["Ann", "Bo"])
    await Event(club).open("swiss")
    assert "more than one" in answer(await event.command("start"))
    [choice] = await event.organiser.autocomplete(club.channel, "tournament start", "tournament", "lea")
    await event.command("start", tournament=choice["value"])
    assert "under way" in event.post.content


async def test_a_running_tournaments_deleted_message_is_posted_again(club, event):
    await event.open("league", ["Ann", "Bo", "Cy"])
    await event.start()
    club.delete_message(event.post)
    await event.decide((await event.playing())[:1])
    assert "Games finished: 1 of 3" in club.last_post(club.channel).content


async def test_after_an_adoption_the_sign_up_has_live_buttons(club, event, monkeypatch):
    await event.open("swiss", ["Ann"])
    async with club.bot.manager.database.writing() as sql:
        await metadata.put(sql, "application", "111")
    monkeypatch.setitem(Threadtop.__init__.__kwdefaults__, "adopt", True)
    await club.restart()
    _, post = club.posts(club.channel)
    await club.person("Bo").click(post, label="Join")
    assert "Ann, Bo" in words(post)
