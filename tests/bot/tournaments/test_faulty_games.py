"""A tournament ends, and the log stays quiet, whatever is wrong with its game."""

import pytest
from msgspec.structs import replace

from bot.tournaments.limits import LONGEST_STUCK
from tests.bot.chat.tournament_club import Event
from tests.bot.club import answer
from tests.bot.tables.test_faulty_games import STARCASTLES, give_bug, loops, quickly, raises  # noqa: F401
from tests.bot.tables.time.test_clocks import DAY, HOUR


async def assert_it_ends_with_one_error(event, logged_errors, within=LONGEST_STUCK + 2 * HOUR):
    for _ in range(4):
        await event.club.advance(within / 4)
    tournament = await event.stored()
    assert (tournament.stage, tournament.matches[0].places) == ("finished", [2, 2])
    assert len(logged_errors.expect("the bug|hung in|in `ranks`")) == 1


@pytest.mark.parametrize(
    ("member", "bug"), [("leave", raises), ("leave", loops), ("ranks", raises), ("ranks", lambda *_: (1,))]
)
async def test_when_someone_withdraws(club, monkeypatch, logged_errors, member, bug):
    event = await Event(club).open("knockout", ["Ann", "Bo"])
    await event.start()
    give_bug(monkeypatch, member, bug)
    await event.withdraw("Ann")
    await assert_it_ends_with_one_error(event, logged_errors)


async def test_when_someone_runs_out_of_time(club, monkeypatch, logged_errors):
    event = await Event(club).open("knockout", ["Ann", "Bo"])
    await event.start()
    give_bug(monkeypatch, "leave", raises)
    while not logged_errors.unclaimed:
        await club.advance(DAY)
    await assert_it_ends_with_one_error(event, logged_errors)


async def test_a_restart_that_mends_nothing_does_not_begin_the_wait_again(club, monkeypatch, logged_errors):
    event = await Event(club).open("knockout", ["Ann", "Bo"])
    await event.start()
    give_bug(monkeypatch, "leave", raises)
    await event.withdraw("Ann")
    await club.advance(LONGEST_STUCK - DAY)
    logged_errors.expect("the bug")
    await club.restart()
    await assert_it_ends_with_one_error(event, logged_errors, within=DAY + 2 * HOUR)


@pytest.mark.parametrize("member", ["set_up", "to_act"])
async def test_when_its_games_cannot_begin(club, monkeypatch, logged_errors, member):
    event = await Event(club).open("knockout", ["Ann", "Bo"])
    give_bug(monkeypatch, member, raises)
    await event.start()
    assert "Stuck" in event.post.content
    assert await event.playing() == []
    await assert_it_ends_with_one_error(event, logged_errors)


async def test_a_game_that_could_not_begin_does_once_it_is_mended(club, monkeypatch, logged_errors):
    event = await Event(club).open("league", ["Ann", "Bo", "Cy"])
    with monkeypatch.context() as patch:
        give_bug(patch, "set_up", loops)
        await event.start()
        assert len(logged_errors.expect("cannot begin")) == 1
    await club.advance(HOUR + 60)
    assert await event.playing()
    assert "Stuck" not in event.post.content


async def test_a_value_that_an_upgrade_drops_gives_way_at_tournaments_and_lobbies(club, monkeypatch):
    option, *others = STARCASTLES().options
    dropped = next(value for value in option.values if value.name != option.default)
    event = await Event(club).open("knockout", ["Ann", "Bo"])
    await event.set(f"option.{option.name}", dropped.name)
    cy, di = club.people("Cy", "Di")
    lobbies = [await club.lobby(cy, settings={option.name: dropped.name}) for _ in range(2)]
    kept = tuple(value for value in option.values if value != dropped)
    monkeypatch.setattr(STARCASTLES, "options", (replace(option, values=kept), *others))

    await event.start()
    [table] = await event.playing()
    assert (await club.game(table[0])).table.options[option.name] != dropped.name
    await event.decide()
    assert (await event.stored()).stage == "finished"

    await di.click(lobbies[0], label="Join")
    assert (await club.game()).table.options[option.name] == option.default
    await club.set(cy, lobbies[1], others[0].name, others[0].default)
    assert "cannot be" not in answer(await cy.click(lobbies[1], label="Settings"))
