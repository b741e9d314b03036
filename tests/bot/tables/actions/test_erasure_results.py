"""Erasure changes no result, and gives no second try."""

import pytest

from tests.bot.chat.commands.learning.test_quiz import set_quiz, take
from tests.bot.chat.commands.settings.test_privacy import erase, traces
from tests.bot.chat.tournament_club import Event
from tests.bot.club import answer, labels, words
from tests.bot.damage import run


@pytest.mark.parametrize("erased", ["Winona", "Lothar"])
@pytest.mark.parametrize("ending", ["played out", "resigned", "awarded"])
async def test_a_finished_game_reads_the_same_but_for_the_name(club, ending, erased):
    await club.start_game("Winona", "Lothar")
    if ending == "played out":
        await club.finish()
    elif ending == "resigned":
        await club.resign(club.person("Lothar"))
    else:
        fay = club.person("Fay", admin=True)
        await fay.click((await fay.slash(club.thread, "table end")).response, label="Winona wins")

    async def shown():
        return answer(await club.person("Cy").slash(club.thread, "board")) + words(
            club.posts(club.channel)[0]
        )

    before = await shown()
    assert "**1st**" in before
    assert erased in before
    await erase(club, club.person(erased))
    assert await shown() == before.replace(erased, "A former player")


@pytest.mark.parametrize("in_a_tournament", [False, True])
async def test_erasure_takes_no_rated_win_from_the_rival(club, in_a_tournament):
    zelda, bo = club.people("Zelda Q", "Bo")
    if in_a_tournament:
        await (await Event(club).open("knockout", ["Zelda Q", "Bo"])).start()
    else:
        await club.start_game("Zelda Q", "Bo", "Cy")
    for _ in range(3):
        await club.take_turn()
    if not in_a_tournament:
        await club.resign(zelda)
    await erase(club, zelda)
    if not in_a_tournament:
        await erase(club, club.person("Cy"))
        await club.finish()
    assert " of 1" in answer(await bo.slash(club.channel, "stats"))
    assert run(club.database, "SELECT user_id FROM ratings") == [(bo.id,)]


@pytest.mark.parametrize("is_over", [False, True])
@pytest.mark.parametrize("format_", ["league", "swiss"])
async def test_an_entrant_who_has_played_every_game_keeps_their_place(club, format_, is_over):
    event = await Event(club).open(format_, ["Annika", "Bo", "Cy", "Di"])
    await event.start()
    for _ in range(2 if format_ == "swiss" else 0):
        await event.decide()
    await event.decide([table for table in await event.playing() if is_over or "Annika" in table[1]])
    await erase(club, club.person("Annika"))
    await event.decide()
    assert [(row["Place"], row["Name"], row["Points"], row["Note"]) for row in await event.results()] == [
        ("1", "A former player", "3", ""),
        ("2", "Bo", "2", ""),
        ("3", "Cy", "1", ""),
        ("4", "Di", "0", ""),
    ]
    assert "A former player is the champion" in event.post.content


async def test_someone_removed_from_a_lobby_stays_out_of_it(club):
    ann, zelda, bo = club.people("Ann", "Zelda Q", "Bo")
    lobby = await club.lobby(ann)
    for person in (zelda, bo):
        await person.click(lobby, label="Join")
    await ann.slash(club.channel, "table remove", player=zelda)
    await erase(club, zelda)
    await erase(club, bo)
    assert traces(club, zelda) == []
    assert "You were removed" in answer(await zelda.click(lobby, label="Join"))
    await bo.click(lobby, label="Join")
    await ann.click(lobby, label="Start")
    table = (await club.game()).table
    assert (sorted(table.people), table.barred) == (sorted([ann.id, bo.id]), [])


async def test_someone_who_has_sat_in_a_game_cannot_come_back_as_a_volunteer(club):
    zelda, bo = club.people("Zelda Q", "Bo")
    await club.start_game("Zelda Q", "Bo")
    await club.resign(zelda, "Offer to a volunteer")
    offer = next(post for post in club.posts(club.thread) if "Take the open seat" in labels(post))
    await erase(club, zelda)
    await zelda.click(offer, label="Take the open seat")
    assert (await club.game()).people == [bo.id]
    await club.resign(bo)
    assert (await club.game()).table.barred == []


async def test_someone_removed_from_a_sign_up_stays_out_of_it(club):
    zelda, bo = club.people("Zelda Q", "Bo")
    event = await Event(club).open("league", ["Zelda Q", "Bo", "Cy"])
    await event.command("remove", player=zelda)
    await erase(club, zelda)
    await erase(club, bo)
    assert traces(club, zelda) == []
    assert "removed" in answer(await zelda.click(event.post, label="Join"))
    await bo.click(event.post, label="Join")
    await event.start()
    assert (sorted(await event.seeds()), (await event.stored()).barred) == (["Bo", "Cy"], [])


async def test_a_channel_s_quiz_cannot_be_begun_again(club):
    zelda, fay = club.person("Zelda Q"), club.person("Fay", admin=True)
    begun, other = await set_quiz(club, fay), await set_quiz(club, fay)
    await take(zelda, begun)
    await erase(club, zelda)
    assert traces(club, zelda) == []
    assert "everyone has one try" in (await take(zelda, begun)).content
    assert labels(await take(zelda, other))
    assert labels(await take(club.person("Bo"), begun))
