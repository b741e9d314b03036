"""Computers do not play on for nobody."""

import pytest

from tests.bot.clocks import clock_of
from tests.bot.club import answer, labels


async def erase(club, person):
    page = (await person.slash(club.channel, "privacy")).response
    await person.click(page, label="Erase my data…")
    await person.click(page, label="Erase everything")


async def resign(club, person):
    await club.resign(person)


def give_seat_to(substitute):
    async def give(club, person):
        await club.press(person, club.last_post(), f"1:resign:{(await club.game()).table.id}:0:{substitute}:")

    return give


async def left_to_computers(club):
    """One player is voted out, and then the others go. Returns the one who may come back."""
    late, second, third = await club.start_game("Ann", "Bo", "Cy", pace="live")
    await club.resign(third, "Computer takes over")
    await club.advance(1201)
    table = (await club.game()).table
    await club.press(second, club.last_post(), f"1:vote:{table.id}:{clock_of(table).since}:computer:")
    await club.resign(second)
    return late


@pytest.mark.parametrize("leave", [resign, give_seat_to("computer"), give_seat_to("volunteer"), erase])
async def test_the_game_ends_when_the_last_person_leaves(club, leave):
    [ann] = await club.start_game("Ann", computers=2)
    before = (await club.game()).table.last
    await leave(club, ann)
    table = (await club.game()).table
    assert (table.status, table.last) == ("abandoned", before + 2)
    assert "No person is left" in club.last_post().content
    assert "Replay" in labels(club.last_post())


async def test_the_game_waits_for_someone_who_may_take_their_seat_back(club):
    late = await left_to_computers(club)
    last = (await club.game()).table.last
    assert f"waits for {late.name}" in club.last_post().content
    await club.restart()
    panel = await club.panel(late)
    assert (await club.game()).table.last == last
    assert "takes it back" in answer(await late.slash(club.channel, "games"))
    await late.click(panel, label="Take my seat back")
    await club.take_turn()
    assert (await club.game()).is_turn_of(late.id)


async def test_the_game_ends_when_the_one_it_waits_for_is_erased(club):
    await erase(club, await left_to_computers(club))
    assert (await club.game()).table.status == "abandoned"
    assert "No person is left" in club.last_post().content
