"""Two pairs take stones from a pile: seats 0 and 2 against seats 1 and 3."""

import re

import pytest

from bot.model.people import Rating
from bot.store.people import ratings_at
from bot.tables.results.ratings import after_game
from bot.workers import search_pool
from games import CATALOG
from tests.bot.chat.commands.managing.test_moderating import moderator
from tests.bot.chat.tournament_club import Event
from tests.bot.club import answer, controls, select_id, words
from tests.support.partners import PAIRS

NAMES = ("Ann", "Bo", "Cy", "Dee")


@pytest.fixture
def location(site, location, monkeypatch):
    """The game is installed before the bot starts. A command's choices are fixed, so any stands for it."""
    site.install("pairs", rules=PAIRS)
    for module in ("starting.lobby", "tournament.tournaments"):
        monkeypatch.setattr(f"bot.chat.commands.{module}.installed_game", lambda typed: "pairs")
    return location


async def take(club, *counts):
    for count in counts:
        await club.type_move(("take", str(count)))


async def choose(person, lobby, side):
    return await person.select(lobby, [side], custom_id=select_id(lobby, "Choose a side…"))


async def test_people_choose_a_side_and_the_rest_are_dealt_by_lot(club):
    ann, bo, cy, dee = club.people(*NAMES)
    lobby = await club.lobby(ann)
    assert "**Sides, with 4 players:** by lot" in words(lobby)
    await choose(ann, lobby, "0")
    await choose(ann, lobby, "1")
    await choose(bo, lobby, "1")
    assert "**Side 1:** by lot, by lot\n**Side 2:** Ann, Bo" in words(lobby)
    assert "That side is full" in answer(await choose(cy, lobby, "1"))
    assert "Cy" not in words(lobby)
    await cy.click(lobby, label="Join")
    await choose(dee, lobby, "lot")
    assert set((await club.game()).people[1::2]) == {ann.id, bo.id}


@pytest.mark.parametrize("setting", [{"size": "3"}, {"pairs": "off"}])
async def test_a_table_with_no_teams_offers_no_sides(club, setting):
    ann = club.person("Ann")
    lobby = await club.lobby(ann)
    stale = select_id(lobby, "Choose a side…")
    await club.set(ann, lobby, *setting.popitem())
    assert "Side" not in words(lobby)
    assert stale not in [item["custom_id"] for item in controls(lobby)]


async def test_a_rematch_keeps_neighbours_together_as_partners(club, monkeypatch):
    a, b, c, d = await club.start_game(*NAMES)
    await take(club, 3, 3, 3, 3, 3, 3, 3)
    monkeypatch.setattr(type(CATALOG["pairs"]), "teams", lambda *table: ((0, 1), (2, 3)))
    await a.click(club.last_post(), label="Rematch")
    rematch = await club.bot.manager.game((await club.game()).table.rematch)
    assert rematch.table.guests.order == [c.id, d.id, a.id, b.id]


async def test_a_tournament_that_would_part_partners_is_refused(club):
    event = Event(club)
    for format_ in ("swiss", "knockout"):
        refused = await event.command("create", game="starcastles", format=format_, size=4)
        assert "part the partners" in answer(refused)
    await event.open("swiss")
    assert "part the partners" in answer(await event.set("size", "4"))
    assert (await event.stored()).size == 2
    await event.set("option.pairs", "off")
    await event.set("size", "4")
    assert "part the partners" in answer(await event.set("option.pairs", "on"))


async def test_in_one_round_a_leaver_scores_nothing_and_their_partner_takes_the_sides_result(club):
    event = await Event(club).open("one-round", NAMES, size=4)
    await event.start()
    [(thread, (a, b, c, d))] = await event.playing()
    await event.withdraw(c)
    assert (await club.game(thread)).table.seats[2].level
    for name in (b, d):
        await club.resign(club.person(name), thread=thread)
    rows = {row["Name"]: row for row in await event.results()}
    assert [(rows[name]["Points"], rows[name]["Game 1 result"]) for name in (a, b, c, d)] == [
        ("1", "won"),
        ("0", "resigned"),
        ("0", "withdrew"),
        ("0", "resigned"),
    ]
    assert rows[a]["Game 1 against"] == f"{b} and {d}"


async def test_partners_share_a_place_and_a_result_line(club):
    a, b, c, d = await club.start_game(*NAMES)
    await take(club, 3, 3, 3, 3, 3, 3, 3)
    head, *rest = club.last_post().content.splitlines()
    first, second = (line for line in rest if line.startswith("**"))
    assert head.endswith("win **Pairs**!")
    for line, side in ((head, (a, c)), (first, (a, c)), (second, (b, d))):
        assert {name for name in NAMES if name in line} == {person.name for person in side}
    assert (first[:7], second[:7]) == ("**1st**", "**2nd**")


def test_a_strong_player_gains_by_winning_beside_a_weak_one():
    before = [Rating("pairs", 0, "", mu, 2, 50, 25) for mu in (40, 25, 10, 25)]
    after = after_game(before, [1, 3, 1, 3], [0, 1, 0, 1])
    gains = [new.mu - old.mu for old, new in zip(before, after, strict=True)]
    assert gains[0] > 0
    assert gains == pytest.approx([gains[0], -gains[0]] * 2)


async def test_a_leaver_is_rated_as_a_loser_and_their_partner_takes_the_sides_result(club):
    a, b, c, d = await club.start_game(*NAMES)
    await take(club, 1, 1, 1, 1)
    for person in (c, d, b):
        await club.resign(person)
    table = (await club.game()).table
    rated = {each.user: each for each in await ratings_at(club.bot.manager.reader, table.server, "pairs")}
    assert [rated[person.id].won for person in (a, b, c, d)] == [1, 0, 0, 0]
    assert rated[a.id].mu > 25 > rated[c.id].mu == pytest.approx(rated[b.id].mu) == rated[d.id].mu
    assert "Your place: 2nd" in words((await b.user.slash("games", finished=True)).response)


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


async def test_a_draw_takes_all_four(club):
    a, b, c, d = await club.start_game(*NAMES)
    assert re.search(f"Sides:.*{a.name} and . {c.name} · . {b.name} and . {d.name}", club.last_post().content)
    await c.slash(club.thread, "table draw")
    notice = club.last_post()
    for person in (b, d):
        await person.click(notice, label="Agree")
    assert f"That needs {a.name} to agree" in club.last_post().content
    await a.click(notice, label="Agree")
    assert "ends in a draw" in club.last_post().content


async def test_a_moderator_names_a_side_as_the_winner(club):
    _a, b, *_ = await club.start_game(*NAMES)
    fay = moderator(club)
    question = (await fay.slash(club.thread, "table end")).response
    await fay.click(question, label=f"{b.name}'s side wins")
    assert (await club.game()).table.awarded == [3, 1, 3, 1]


async def test_a_record_is_kept_against_rivals_and_not_against_a_partner(club):
    winner, rival, partner, _ = await club.start_game(*NAMES)
    await take(club, 3, 3, 3, 3, 3, 3, 3)
    assert "not been rivals" in answer(await winner.slash(club.channel, "stats", player=partner))
    assert "won 1, drew 0, lost 0" in answer(await winner.slash(club.channel, "stats", player=rival))
