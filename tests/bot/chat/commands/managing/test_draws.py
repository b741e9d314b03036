"""/table draw."""

import pytest

from bot.store import people
from bot.tables.actions.draws import TURNS_BETWEEN_OFFERS
from bot.tables.actions.erasure import erase
from games import CATALOG
from games.records.record_file import read_record
from games.records.verify import verify
from tests.bot.chat.tournament_club import Event
from tests.bot.club import answer, custom_id, labels, words


async def offer(club, person, thread=None):
    return answer(await person.slash(thread or club.thread, "table draw"))


async def more(club, person):
    return (await person.click(await club.panel(person), label="More")).response


async def ratings(club):
    table = (await club.game()).table
    return await people.ratings_at(club.bot.manager.reader, table.server, table.game)


async def test_an_agreed_draw_is_told_rated_and_recorded(club):
    first, second = await club.start_game("Ann", "Bo")
    for _ in range(2):
        await club.take_turn()
    assert f"That needs {first.name} to agree" in await offer(club, second)
    await club.restart()
    assert "The game is a draw" in answer(await first.click(club.last_post(), label="Agree"))
    assert club.last_post().content.startswith("🤝 **StarCastles** ends in a draw.")
    assert "agreed to a draw" in club.last_post().content
    assert "The game is a draw." in words((await first.slash(club.thread, "board", text=True)).response)
    assert [(each.played, each.won, each.drawn) for each in await ratings(club)] == [(1, 0, 1)] * 2
    await first.slash(club.thread, "table export")
    record = read_record([request for request in club.log if request.uploads][-1].uploads[0].data)
    assert record.is_agreed_draw
    assert verify(CATALOG["starcastles"], record).misfit is None


async def test_a_draw_before_everyone_has_moved_is_unrated_but_counts_in_a_tournament(club):
    event = await Event(club).open("league", ("Ann", "Bo"))
    await event.start()
    for person in club.people("Ann", "Bo"):
        await offer(club, person)
    assert await ratings(club) == []
    rows = [(row["Points"], row["Won"], row["Drawn"], row["Game 1 result"]) for row in await event.results()]
    assert rows == [("0.5", "0", "1", "draw")] * 2


async def test_an_offer_outlasts_its_makers_move_and_lapses_with_the_others(club):
    first, second = await club.start_game("Ann", "Bo")
    await first.click(await more(club, first), label="Offer a draw")
    await club.take_turn()
    post = club.last_post()
    assert f"{first.name} offers a draw" in post.content
    assert "offers a draw" in (await club.panel(second)).content
    assert "Agree to a draw" in labels(await more(club, second))
    agree = custom_id(post, "Agree")
    await first.click(post, label="Agree")
    assert "no seat" in answer(await club.person("Cy").click(post, label="Agree"))
    await club.take_turn()
    assert "Agree" not in labels(club.last_post())
    assert "has lapsed" in answer(await club.press(second, post, agree))
    await offer(club, second)
    assert "has lapsed" in answer(await club.press(first, post, agree))
    assert (await club.game()).table.status == "running"


@pytest.mark.parametrize("end", ["move", "agreed", "abandoned"])
async def test_an_offer_that_is_over_leaves_no_agree_button(club, end):
    first, second = await club.start_game("Ann", "Bo")
    await offer(club, first)
    notice = club.last_post()
    await club.take_turn()
    post = club.last_post()
    text = post.content
    await club.restart()
    if end == "move":
        await club.take_turn()
    elif end == "agreed":
        await offer(club, second)
    else:
        for person in (first, second):
            await person.click((await person.slash(club.thread, "table abandon")).response, label="Abandon")
    assert (labels(notice), labels(post)) == (["Play"], ["Play", "Recap", "Rules"])
    assert (post.content, len(post.attachments)) == (text, 1)
    assert (await club.game()).table.agreements.buttons == {}


async def test_offers_cannot_pester(club):
    _first, second = await club.start_game("Ann", "Bo")
    posts, pings = len(club.posts(club.thread)), club.pings()
    for _ in range(3):
        await offer(club, second)
    assert (len(club.posts(club.thread)), club.pings()) == (posts + 1, pings)
    await club.take_turn()
    assert "offer again in 9 turns" in await offer(club, second)
    assert "Offer a draw" not in labels(await more(club, second))
    for _ in range(TURNS_BETWEEN_OFFERS - 1):
        await club.take_turn()
    assert "offers a draw" in await offer(club, second)


async def test_erasure_leaves_nothing_of_an_offer(club):
    _first, second = await club.start_game("Ann", "Bo")
    await offer(club, second)
    await erase(club.bot.manager, second.id)
    assert str(second.id) not in repr((await club.game()).table)


async def test_three_sides_cannot_agree_to_a_draw(club):
    first, *_ = await club.start_game("Ann", "Bo", "Cy")
    assert "two rival sides" in await offer(club, first)
    assert "Offer a draw" not in labels(await more(club, first))


async def test_an_offer_goes_with_a_seat_and_the_computer_takes_none(club):
    first, second = await club.start_game("Ann", "Bo")
    await offer(club, second)
    notice = club.last_post()
    agree = custom_id(notice, "Agree")
    await club.resign(second, "Computer takes over")
    assert "has lapsed" in answer(await club.press(first, notice, agree))
    assert "computer agrees to no draw" in await offer(club, first)
