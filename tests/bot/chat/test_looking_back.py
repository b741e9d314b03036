"""The review, the replay and the record of a game of rounds, of a game of teams and of an agreed draw."""

import pytest

from bot.tables.results.review import kept_opinion
from bot.workers import reviews
from games import CATALOG
from games.computer.review import review
from games.records.record_file import read_record
from games.records.verify import verify
from tests.bot.club import answer, labels
from tests.support import snowballs
from tests.support.partners import PAIRS

NAMES = ("Ann", "Bo", "Cy", "Dee")


@pytest.fixture
def location(site, location, monkeypatch):
    """The review is the real one, but in this process."""

    async def review_here(worker, game, states, decisions):
        return review(CATALOG[game], states, decisions, lambda: 0.0)

    snowballs.install(site)
    site.install("pairs", rules=PAIRS)
    monkeypatch.setattr(reviews, "review_in", review_here)
    return location


@pytest.fixture
def start(club, monkeypatch):
    """A command's choices are fixed, so any stands for the game."""

    async def start(game, players):
        monkeypatch.setattr("bot.chat.commands.starting.lobby.installed_game", lambda typed: game)
        return await club.start_game(*NAMES[:players])

    return start


async def throw(club, people, *targets):
    for person, target in zip(people, targets, strict=True):
        await person.slash(club.thread, "move", move=f"at {target}")


async def look_back(club, person):
    """Returns the opinion, the review's last position, and the record, which has been checked."""
    post, game = club.last_post(), await club.game()
    panel = (await person.click(post, label="Review")).response
    assert "how the chances went" in panel.content
    assert panel.attachments
    for label in ("Step through", "Last"):
        await person.click(panel, label=label)
    assert panel.attachments
    assert (await person.click(post, label="Replay")).response.attachments
    assert "Every move" in answer(await person.click(post, label="Export"))
    record = read_record([request for request in club.log if request.uploads][-1].uploads[0].data)
    assert verify(CATALOG[game.table.game], record).misfit is None
    return await kept_opinion(club.bot.manager, game), panel.content, record


async def test_rounds_with_a_departure(club, start):
    first, second, third = await start("snowballs", 3)
    await throw(club, (third, second, first), 0, 0, 1)
    await throw(club, (second,), 0)
    await club.resign(third)
    await throw(club, (first,), 1)
    for _ in range(snowballs.ROUNDS - 2):
        await throw(club, (second, first), 0, 1)
    opinion, last, record = await look_back(club, second)
    assert len(opinion.chances) == snowballs.ROUNDS + 1
    assert last.count("threw at") == 2
    assert [step.seat for step in record.steps] == [0, 1, 2, 2, 0, 1, 0, 1, 0, 1]


async def test_a_draw_agreed_in_a_round(club, start):
    people = await start("snowballs", 2)
    await throw(club, people, 1, 0)
    await throw(club, people[:1], 1)
    for person in people:
        await person.slash(club.thread, "table draw")
    _, last, record = await look_back(club, people[1])
    assert "agreed to a draw" in last
    assert (record.is_agreed_draw, len(record.steps)) == (True, 2)


@pytest.mark.parametrize("is_resigned", [False, True])
async def test_partners_have_their_sides_chances(club, start, is_resigned):
    a, b, _c, d = await start("pairs", 4)
    for _ in range(4 if is_resigned else 7):
        await club.type_move(("take", "3"))
    for person in (b, d) if is_resigned else ():
        await club.resign(person)
    assert "Review" in labels(club.last_post())
    opinion, _, _ = await look_back(club, a)
    assert all(
        each[:2] == each[2:] and sum(each[:2]) == pytest.approx(1, abs=0.01) for each in opinion.chances
    )
    assert opinion.chances[-1] == (1, 0, 1, 0)
