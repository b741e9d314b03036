"""A restored backup, and a database that moves to another application."""

import shutil
import sqlite3
from contextlib import closing
from datetime import timedelta
from pathlib import Path

import pytest

from bot.chat.client import Threadtop
from bot.model.location import backup_folder
from bot.store import metadata, stamps
from bot.store.backups import operations
from bot.store.opening import open_database
from bot.tables.actions.resuming import resume
from bot.tables.manager import Manager
from bot.tables.results import leaderboard, ratings
from games import CATALOG, Chance
from games.computer.selfplay import play_out
from tests.bot.club import answer, labels, words
from tests.bot.store.test_ownership import RELEASED


async def copy_of(club):
    folder = backup_folder(club.database).parent
    return await operations.backup(club.database, folder, club.now().timestamp())


async def restore(club, copy):
    await club.stop_bot()
    await operations.restore(club.database, copy, backup_folder(club.database))
    await club.start_bot()


def times_said(club, phrase):
    return sum(phrase in words(post) for post in club.posts(club.thread))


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


async def test_a_game_whose_seed_is_out_changes_no_rating(club):
    _, bo = await club.start_game("Ann", "Bo", game="tristar")
    await restore(club, await copy_of(club))
    await club.resign(bo)
    assert (await club.game()).table.status == "finished"
    assert not await leaderboard.leaders(club.bot.manager, club.guild.id, "tristar")


async def test_a_bot_that_has_only_moved_carries_on_as_it_was(club, monkeypatch):
    await club.start_game("Ann", "Bo", game="tristar")
    posts = len(club.posts(club.thread))
    monkeypatch.setitem(Threadtop.__init__.__kwdefaults__, "moved", True)
    await restore(club, await copy_of(club))
    monkeypatch.setitem(Threadtop.__init__.__kwdefaults__, "moved", False)
    await club.restart()
    assert ratings.is_rated((await club.game()).table)
    assert len(club.posts(club.thread)) == posts


async def test_each_restore_is_dated_by_its_own_backup(club):
    for _ in range(2):
        await club.advance(timedelta(hours=2, minutes=7))
        made_at, copy = club.now().timestamp(), await copy_of(club)
        await club.advance(timedelta(hours=3))
        await club.stop_bot()
        await operations.restore(club.database, copy, backup_folder(club.database))
        async with open_database(club.database) as database:
            assert (await stamps.load(database.reader)).made_at == made_at
        await club.start_bot()


async def test_only_the_games_of_the_backup_are_restored_after_a_spell_under_the_first_release(tmp_path):
    path = Path(shutil.copy(RELEASED, tmp_path))
    with closing(sqlite3.connect(path)) as file, file:
        running = "SELECT id FROM tables WHERE is_open AND json_extract(body, '$.drawn') > 0"
        [old], [new], *_ = file.execute(running).fetchall()
        file.execute("UPDATE tables SET is_open = 0 WHERE id = ?", [new])
    async with open_database(path):
        pass
    shutil.copy(backup_folder(path) / "before-migration-2.db", path)
    # That release leaves the stamp as it is, and the second game is now one that it has started.
    with closing(sqlite3.connect(path)) as file, file:
        file.execute("UPDATE tables SET is_open = 1 WHERE id = ?", [new])
    async with open_database(path) as database:
        await resume(manager := Manager(database, lambda: 1_767_230_000.0))
        assert [(await manager.game(each)).table.seed_exposed for each in (old, new)] == [True, False]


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
        await metadata.put(sql, "application", "111")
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


async def test_a_table_that_was_set_aside_in_the_copy_is_seen_to_at_once(club, monkeypatch, logged_errors):
    mover, _ = await club.start_game("Ann", "Bo", game="tristar")
    with monkeypatch.context() as patch:
        patch.setattr(type(CATALOG["tristar"]), "leave", lambda *_: 1 / 0)
        await club.resign(mover)
    logged_errors.expect("set aside")
    await restore(club, await copy_of(club))
    assert (await club.game()).table.seed_exposed
    assert times_said(club, "restored from a backup") == 1
