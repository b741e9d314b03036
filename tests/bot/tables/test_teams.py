"""Two pairs take stones from a pile: seats 0 and 2 against seats 1 and 3."""

import pytest

from bot.workers import search_pool
from tests.bot.chat.commands.managing.test_moderating import moderator
from tests.bot.club import answer
from tests.support.partners import PAIRS

NAMES = ("Ann", "Bo", "Cy", "Dee")


@pytest.fixture
def location(site, location, monkeypatch):
    """The game is installed before the bot starts. A command's choices are fixed, so any stands for it."""
    site.install("pairs", rules=PAIRS)
    monkeypatch.setattr("bot.chat.commands.starting.lobby.installed_game", lambda typed: "pairs")
    return location


async def take(club, *counts):
    for count in counts:
        await club.type_move(("take", str(count)))


async def test_partners_share_a_place_and_a_result_line(club):
    a, b, c, d = await club.start_game(*NAMES)
    await take(club, 3, 3, 3, 3, 3, 3, 3)
    head, *_, first, second, _pings, _seed = club.last_post().content.splitlines()
    assert head.endswith("win **Pairs**!")
    for line, side in ((head, (a, c)), (first, (a, c)), (second, (b, d))):
        assert {name for name in NAMES if name in line} == {person.name for person in side}
    assert (first[:7], second[:7]) == ("**1st**", "**2nd**")


async def test_the_computer_takes_a_leavers_seat_and_knows_its_side(club, monkeypatch):
    seen, search = [], search_pool.search
    monkeypatch.setattr(search_pool, "search", lambda *job: seen.append(job[2].teams) or search(*job))
    a, b, c, d = await club.start_game(*NAMES)
    question = (await a.slash(club.thread, "table resign")).response
    assert "the computer takes your seat" in question.content
    await a.click(question, label="Resign")
    game = await club.game()
    assert (game.table.status, game.people, game.user_to_act) == ("running", [b.id, c.id, d.id], b.id)
    assert "so that its side plays on" in club.last_post().content
    assert seen == [((0, 2), (1, 3))]


async def test_a_side_loses_when_its_last_person_resigns(club):
    _a, b, _c, d = await club.start_game(*NAMES)
    await club.resign(d)
    assert "your side loses" in answer(await b.slash(club.thread, "table resign"))
    await club.resign(b)
    game = await club.game()
    assert (game.table.status, game.ranks) == ("finished", [1, 3, 1, 3])
    [losers] = [line for line in club.last_post().content.splitlines() if line.startswith("**2nd**")]
    assert b.name in losers
    assert losers.endswith(f"{d.name}: resigned")


async def test_a_moderator_names_a_side_as_the_winner(club):
    _a, b, *_ = await club.start_game(*NAMES)
    fay = moderator(club)
    question = (await fay.slash(club.thread, "table end")).response
    await fay.click(question, label=f"{b.name}'s side wins")
    assert (await club.game()).table.awarded == [3, 1, 3, 1]
