"""The end of a game: ratings in its last post, and a line in its channel."""

import re

import pytest

from bot.tables.results import leaderboard
from bot.tables.results.ratings import NEWCOMER, points
from tests.bot.chat.commands.results.test_stats import play
from tests.bot.chat.tournament_club import Event
from tests.bot.club import answer


def result_lines(club):
    return [post for post in club.posts(club.channel) if "🏆" in post.content and "https:" in post.content]


async def test_the_last_post_gives_each_rating_and_its_change(club):
    known = {"Ann": NEWCOMER, "Bo": NEWCOMER}
    for _game in range(2):
        await play(club, "Bo")
        for rating in await leaderboard.leaders(club.bot.manager, club.guild.id, "starcastles"):
            change = f"{points(rating) - known[rating.name]:+}".replace("-", "\N{MINUS SIGN}")
            assert (
                f"{rating.name}: rated {points(rating):,} ({change}), provisional" in club.last_post().content
            )
            known[rating.name] = points(rating)


async def test_the_channel_gets_one_silent_line_even_if_a_reply_is_lost(club):
    first, second = await club.start_game("Ann", "Bo")
    club.faults.lose_reply(f"POST /channels/{club.channel.id}/messages")
    await club.resign(first)
    await club.advance(3600)
    [line] = result_lines(club)
    assert re.fullmatch(
        rf"🏆 . {second.name} wins \*\*StarCastles\*\*! https:\S+/{club.thread.id}", line.content
    )
    assert club.notified(line) == []
    assert "rated" not in club.last_post().content
    assert "The goal" in answer(await club.person("Cy").click(line, label="Rules"))


@pytest.mark.parametrize("kind", ["private", "practice", "tournament", "abandoned", "switched off"])
async def test_other_games_get_no_line(club, kind):
    ann, bo = club.people("Ann", "Bo")
    club.allow("create_private_threads")
    if kind == "tournament":
        await (await Event(club).open("league", ["Ann", "Bo"])).start()
    elif kind == "practice":
        await club.lobby(ann, practice=True)
    else:
        lobby = await club.lobby(ann, private=kind == "private")
        await bo.click(lobby, label="Join")
        await ann.click(lobby, label="Start")
    boss = club.person("Fay", admin=True)
    if kind == "switched off":
        assert "not announced" in answer(await boss.slash(club.channel, "server results", announce=False))
    if kind == "abandoned":
        await boss.click((await boss.slash(club.thread, "table end")).response, label="End the game")
    else:
        await club.resign(ann)
    assert not (await club.game()).table.is_open
    assert not [line for line in result_lines(club) if "StarCastles**!" in line.content]


async def test_a_channel_that_refuses_the_line_harms_no_game(club):
    first, _ = await club.start_game("Ann", "Bo")
    club.faults.refuse(f"POST /channels/{club.channel.id}/messages", 403, 50013)
    await club.resign(first)
    assert not result_lines(club)
    assert not (await club.game()).table.parked
    assert (await club.bot.manager.health()).outbox_depth == 0
