"""A restored backup, and a database that moves to another application."""

import pytest

from bot.chat.client import Threadtop
from bot.store import facts
from bot.store.sqlite.backups import backup
from bot.tables.results import leaderboard, ratings
from games import CATALOG, Chance
from games.computer.selfplay import play_out
from tests.bot.club import answer, labels, words


async def copy_of(club):
    copy = club.database.with_name("copy.db")
    await backup(club.database, copy)
    return copy


async def restore(club, copy):
    await club.stop_bot()
    copy.replace(club.database)
    await club.start_bot()


def times_said(club, phrase):
    return sum(phrase in words(post) for post in club.posts(club.thread))


@pytest.mark.sqlite
async def test_a_game_without_chance_pings_its_player_again_and_stays_rated(club):
    ann, _ = await club.start_game("Ann", "Bo")
    copy = await copy_of(club)
    await club.take_turn()
    await restore(club, copy)
    assert club.pinged(club.last_post()) == [ann.name]
    assert "restored from a backup" in words(club.last_post())
    assert not times_said(club, "may be known")
    assert ratings.is_rated((await club.game()).table)
    posts = len(club.posts(club.thread))
    await club.restart()
    assert len(club.posts(club.thread)) == posts


@pytest.mark.sqlite
async def test_a_game_whose_seed_is_out_says_so_once_and_one_player_can_end_it(club):
    _, bo = await club.start_game("Ann", "Bo", game="tristar")
    seed, mover, copy = (await club.game()).table.seed, await club.mover(), await copy_of(club)
    await club.resign(bo)
    assert seed.hex() in words(club.last_post())
    await restore(club, copy)
    assert club.pinged(club.last_post()) == [mover.name]
    await restore(club, await copy_of(club))
    await club.take_turn()
    assert times_said(club, "may be known") == 1
    assert (await club.game()).table.seed == seed

    question = (await bo.slash(club.thread, "table abandon")).response
    assert "ends at once" in question.content
    assert "is abandoned" in answer(await bo.click(question, label="Abandon"))
    assert f"{bo.name} abandoned the game" in words(club.last_post())


@pytest.mark.sqlite
async def test_a_game_whose_seed_is_out_changes_no_rating(club):
    _, bo = await club.start_game("Ann", "Bo", game="tristar")
    await restore(club, await copy_of(club))
    await club.resign(bo)
    assert (await club.game()).table.status == "finished"
    assert not await leaderboard.leaders(club.bot.manager, club.guild.id, "tristar")


@pytest.mark.sqlite
async def test_a_lobby_that_had_started_since_can_be_started_again(club):
    ann, bo = club.people("Ann", "Bo")
    lobby = await club.lobby(ann, "tristar")
    await bo.click(lobby, label="Join")
    copy = await copy_of(club)
    await ann.click(lobby, label="Start")
    await restore(club, copy)
    await ann.click(lobby, label="Start")
    assert ratings.is_rated((await club.game()).table)
    assert club.pinged(club.last_post()) == [(await club.mover()).name]


@pytest.mark.parametrize("game", CATALOG)
def test_a_game_that_draws_nothing_at_its_start_never_does(game):
    rules, chance = CATALOG[game], Chance(b"seed")
    rules.start(2, {}, chance)
    assert chance.drawn or not any(s.draws for s in play_out(rules, ["easy"] * 2, {}, b"seed").record.steps)


async def test_adoption_gives_each_game_and_lobby_live_buttons(club, monkeypatch):
    ann, bo = await club.start_game("Ann", "Bo", game="tristar")
    old_post, old_lobby = club.last_post(), await club.lobby(ann, "dungeon")
    async with club.bot.manager.database.writing() as sql:
        await facts.put(sql, "application", "111")
    monkeypatch.setitem(Threadtop.__init__.__kwdefaults__, "adopt", True)
    await club.restart()
    assert club.last_post().id != old_post.id
    assert club.pinged(club.last_post()) == [(await club.mover()).name]
    assert ratings.is_rated((await club.game()).table)
    lobby = club.posts(club.channel)[-1]
    assert lobby.id != old_lobby.id
    assert "Join" in labels(lobby)

    posts = len(club.posts(club.thread))
    await club.restart()
    assert len(club.posts(club.thread)) == posts
    await bo.click(lobby, label="Join")
    assert "Bo" in words(lobby)


@pytest.mark.sqlite
async def test_a_table_that_cannot_be_read_at_a_restore_is_seen_to_later(club, monkeypatch, logged_errors):
    await club.start_game("Ann", "Bo", game="tristar")
    first = club.thread
    mover, _ = await club.start_game("Cy", "Dee")
    copy = await copy_of(club)
    with monkeypatch.context() as patch:
        patch.setattr("bot.tables.game.CATALOG", {"starcastles": CATALOG["starcastles"]})
        await restore(club, copy)
    logged_errors.expect("set aside")
    assert club.pings() == [mover.name] * 2
    await club.restart()
    await club.restart()
    assert (await club.game(first)).table.seed_exposed
    assert club.pings() == [mover.name] * 2
