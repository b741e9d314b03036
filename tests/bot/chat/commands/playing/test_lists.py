"""No list is cut: a long one has pages."""

import re

import pytest

from bot.chat.screens.leaderboard import leaderboard_page
from bot.model.people import Rating
from bot.store import people
from render.testing.legibility import assert_legible
from tests.bot.club import answer, labels, words


async def read_through(person, message):
    book = [words(message)]
    while "Next" in labels(message):
        await person.click(message, label="Next")
        book.append(words(message))
    return book


async def rate(club, *ratings):
    await club.lobby(club.person("Fay"))  # A server is first stored with its first table.
    async with club.bot.manager.database.writing() as sql:
        for rating in ratings:
            await people.save_rating(sql, club.guild.id, rating)


@pytest.mark.parametrize("command", ["tables", "games"])
async def test_every_table_is_on_one_page_or_another(club, monkeypatch, command):
    for screen in ("lists", "server_tables"):
        monkeypatch.setattr(f"bot.chat.screens.{screen}.EMBED_LIMIT", 300)
    ann = club.person("Ann")
    lobbies = [await club.lobby(ann) for _ in range(7)]
    message = (await ann.slash(club.channel, command)).response
    book = await read_through(ann, message)
    assert len(book) > 2
    assert f"Page 1 of {len(book)}" in book[0]
    assert sorted(map(int, re.findall(r"/(\d+)\)", "".join(book)))) == [lobby.id for lobby in lobbies]

    for lobby in lobbies[1:]:
        await club.cancel(ann, lobby)
    await ann.click(message, label="Previous")
    assert str(lobbies[0].id) in words(message)
    assert labels(message) == []


async def test_the_leaderboard_reaches_everyone_and_shows_the_caller_on_every_page(club):
    ann = club.person("Ann")
    others = [Rating("dungeon", n, f"P{n}", 90 - n, 1, 1, 1) for n in range(1, 40)]
    await rate(club, Rating("dungeon", ann.id, "Ann", 70.5, 1, 1, 1), *others)
    book = await read_through(ann, (await ann.slash(club.channel, "leaderboard", game="dungeon")).response)
    assert [page.count("**20.** Ann") for page in book] == [1, 1, 1]
    assert re.findall(r"P\d+(?=:)", "".join(book)) == [rating.name for rating in others]


async def test_the_leaderboard_can_be_shown_to_the_channel_as_a_picture_or_else_as_text(club):
    ann, bo = club.people("Ann", "Bo")
    await rate(
        club, Rating("dungeon", 1, "田中", 40, 1, 9, 7), Rating("dungeon", 2, "@everyone", 30, 1, 9, 2)
    )

    async def share(person):
        mine = (await person.slash(club.channel, "leaderboard", game="dungeon")).response
        return await person.click(mine, label="Show the channel")

    await share(ann)
    shown = club.posts(club.channel)[-1]
    assert "Player 1: 田中" in shown.content
    assert "1. 田中: rated 2,480, won 7 of 9" in shown.attachments[0].description
    assert not club.pinged(shown)
    club.faults.refuse("POST /webhooks/*", 403, 50013)
    await share(ann)
    assert "rated 2,080, won 2 of 9" in words(club.posts(club.channel)[-1])
    club.deny("send_messages", person=bo)
    assert "may not write here" in answer(await share(bo))


def test_the_leaderboard_s_picture_is_legible_with_many_players_and_long_names():
    ratings = [Rating("dungeon", n, "W" * 32, 300 - n, 1, 1234, 999) for n in range(200)]
    assert_legible(leaderboard_page("dungeon", ratings).draw)


async def test_a_rating_outlives_its_game(club):
    ann = club.person("Ann")
    await rate(club, *(Rating(game, ann.id, "Ann", 25, 8, 3, 2) for game in ("dungeon", "chess")))
    message = (await ann.slash(club.channel, "stats")).response
    assert "**chess (not installed here):** rated" in message.content
    assert "Dungeon Crawl" in message.content
    assert "not installed" in answer(await club.press(ann, message, "1:leaders::0:1:chess"))
