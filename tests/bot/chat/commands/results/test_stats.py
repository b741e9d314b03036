import asyncio

import pytest
from msgspec.structs import replace

from bot.chat.screens.leaderboard import leaderboard_page
from bot.model.people import Rating
from bot.tables.results.recount import recount
from games import CATALOG
from games.starcastles import progress
from render.testing.legibility import assert_legible
from tests.bot.chat.commands.playing.test_lists import rate
from tests.bot.chat.commands.settings.test_privacy import erase
from tests.bot.chat.tournament_club import Event
from tests.bot.club import answer
from tests.bot.damage import run


async def play(club, loser, *names):
    """A rated game, which the loser resigns."""
    for _seat in await club.start_game(*names or ("Ann", "Bo")):
        await club.take_turn()
    await club.resign(club.person(loser))


async def draw(club):
    """Ann and Bo each move, and that ends the game level."""
    rules = CATALOG["starcastles"]
    usual = rules.play

    def play_to_a_stalemate(*args):
        state, events = usual(*args)
        return replace(state, ending="stalemate" if state.turn == 2 else ""), events

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(rules, "play", play_to_a_stalemate)
        await club.start_game("Ann", "Bo")
        await club.finish()


@pytest.fixture(autouse=True)
def stalemates_are_level(monkeypatch):
    places = progress.places
    monkeypatch.setattr(
        progress, "places", lambda state: (1, 1) if state.ending == "stalemate" else places(state)
    )


async def stats(club, name, **options):
    return answer(await club.person(name).slash(club.channel, "stats", **options))


async def test_stats_give_wins_draws_losses_form_and_the_record_between_two(club):
    await play(club, "Bo")
    await draw(club)
    await play(club, "Ann")
    await play(club, "Bo")
    own = await stats(club, "Ann")
    assert "(provisional), won 2 of 4, drew 1, lost 1" in own
    assert "last: W D L W" in own
    assert "against" not in own

    await play(club, "Cy", "Ann", "Cy")
    await play(club, "Ann", "Ann", "Cy")
    hers = await stats(club, "Bo", player=club.person("Ann"))
    assert "(provisional)" not in hers
    assert "last: D L W W L" in hers
    assert "against them:** won 1, drew 1, lost 2" in hers
    assert "not been rivals" in await stats(club, "Bo", player=club.person("Cy"))


async def test_draws_that_were_counted_as_wins_are_corrected_once(club):
    await draw(club)
    await club.advance(60)
    await play(club, "Bo")
    for as_it_was in (
        "DELETE FROM results",
        "UPDATE ratings SET won = won + drawn, drawn = 0",
        "UPDATE servers SET is_recounted = FALSE",
    ):
        run(club.database, as_it_was)
    await play(club, "Ann")
    await asyncio.gather(*(recount(club.bot.manager, club.guild.id) for _ in range(2)))
    hers = await stats(club, "Bo", player=club.person("Ann"))
    assert "won 1 of 3, drew 1, lost 1" in hers
    assert "last: D W L" in hers
    assert "won 1, drew 1, lost 1" in hers


async def test_the_leaderboard_corrects_old_draws_too_and_brings_back_nobody_erased(club):
    await draw(club)
    run(club.database, "DELETE FROM results")
    run(club.database, "UPDATE ratings SET won = 1, drawn = 0")
    await erase(club, club.person("Ann"))
    bo = club.person("Bo")
    assert "won 0 of 1, drew 1" in answer(await bo.slash(club.channel, "leaderboard", game="starcastles"))
    assert run(club.database, "SELECT user_id FROM results") == [(bo.id,)]


async def test_stats_are_shown_while_a_recount_cannot_be_saved(club):
    await play(club, "Bo")
    async with club.disk("full"):
        assert "won 1 of 1" in await stats(club, "Ann")


async def test_erasure_takes_only_that_persons_results(club):
    await play(club, "Ann")
    await erase(club, club.person("Ann"))
    assert run(club.database, "SELECT user_id, outcome FROM results") == [(club.person("Bo").id, "won")]


async def test_provisional_ratings_are_marked_and_come_after_the_established(club):
    ratings = [Rating("dungeon", 1, "New", 50, 1, 4, 4), Rating("dungeon", 2, "Old", 20, 1, 5, 1, 2)]
    await rate(club, *ratings)
    ann = club.person("Ann")
    listing = (await ann.slash(club.channel, "leaderboard", game="dungeon")).response
    assert listing.embeds[0].description.splitlines() == [
        "**1.** Old: rated 1,680, won 1 of 5, drew 2",
        "**2.** New: rated 2,880 (provisional), won 4 of 4",
    ]
    await ann.click(listing, label="Show the channel")
    assert "question mark is provisional" in club.last_post(club.channel).content
    assert_legible(leaderboard_page("dungeon", [replace(each, name="W" * 32) for each in ratings]).draw)


async def test_a_champion_has_a_title(club):
    event = await Event(club).open("knockout", ["Ann", "Bo"])
    await event.type_in(name="The *Cup*")
    await event.start()
    assert "Titles" not in await stats(club, "Ann")
    await event.decide()
    assert r"**Titles (1):** The \*Cup\*" in await stats(club, "Ann")
    assert "Titles" not in await stats(club, "Bo")
