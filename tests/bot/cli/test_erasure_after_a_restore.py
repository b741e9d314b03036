"""No restore brings back someone who has erased themselves."""

import shutil

import pytest

from bot.store.backups import erasure_list
from tests.bot.chat.commands.settings.test_privacy import erase, traces
from tests.bot.damage import run
from tests.bot.tables.actions.test_erasure_damage import leave_traces_everywhere
from tests.bot.tables.actions.test_resuming import copy_of, restore


def list_of(club):
    return club.bot.manager.database.backups / erasure_list.NAME


async def test_they_are_erased_again_before_anything_is_posted(club, caplog):
    zelda = await leave_traces_everywhere(club)
    copy = await copy_of(club)
    await erase(club, zelda)
    assert str(zelda.id) not in list_of(club).read_text()
    sent = len(club.log)
    await restore(club, copy)
    assert traces(club, zelda) == []
    assert "erased again: 1" in caplog.text
    since = repr([vars(request) for request in club.log[sent:]])
    assert "restored from a backup" in since
    assert "Zelda" not in since
    assert str(zelda.id) not in since


async def test_someone_who_came_back_before_the_backup_stays_whatever_the_clock_said(club):
    zelda = club.person("Zelda Q")
    await club.lobby(zelda)
    await erase(club, zelda)
    await club.start_game("Zelda Q", "Bo")
    await restore(club, await copy_of(club))
    assert zelda.id in (await club.game()).people


async def test_someone_who_comes_back_after_the_restore_stays(club):
    zelda = club.person("Zelda Q")
    await club.lobby(zelda)
    copy = await copy_of(club)
    await erase(club, zelda)
    await restore(club, copy)
    await club.start_game("Zelda Q", "Bo")
    await club.restart()
    assert zelda.id in (await club.game()).people


@pytest.mark.sqlite
@pytest.mark.parametrize("is_stamped", [False, True])
async def test_a_copy_that_is_put_in_place_by_hand_brings_nobody_back(club, is_stamped):
    zelda = club.person("Zelda Q")
    await club.lobby(zelda)
    await club.stop_bot()
    copy = await copy_of(club) if is_stamped else shutil.copy(club.database, club.database.with_name("copy"))
    await club.start_bot()
    await erase(club, zelda)
    await club.stop_bot()
    shutil.copy(copy, club.database)
    await club.start_bot()
    assert traces(club, zelda) == []


@pytest.mark.parametrize("kept_in", ["the folder", "the database", "the copy's folder", None])
async def test_the_command_finds_the_list_wherever_it_is_or_says_so(
    club, threadtop, monkeypatch, caplog, kept_in
):
    zelda, listed = club.person("Zelda Q"), list_of(club)
    await club.lobby(zelda)
    copy = await copy_of(club)
    await club.advance(60)
    await erase(club, zelda)
    await club.stop_bot()
    if kept_in == "the copy's folder":
        shutil.copy(listed, copy.parent)
    if kept_in != "the folder":
        listed.unlink()
    if kept_in != "the database":
        run(club.database, "DELETE FROM erasures")
    if kept_in is None:
        # As on a new machine, where a first start begins a list of its own.
        await club.start_bot()
        await club.stop_bot()
    monkeypatch.setenv("THREADTOP_DATABASE", getattr(club.database, "url", str(club.database)))
    result = await threadtop("restore", str(copy), "--yes")
    assert result.exit_code == 0, result.output
    await club.start_bot()
    for told in (result.output, caplog.text):
        assert ("No list of erasures was found" in told) == (kept_in is None)
    assert bool(traces(club, zelda)) == (kept_in is None)


@pytest.mark.parametrize("spoil", [lambda text: "", lambda text: text[:40], lambda text: "\ufeff\r\n\0"])
async def test_a_spoilt_list_is_made_good_from_the_database(club, spoil):
    await club.lobby(club.person("Zelda Q"))
    await erase(club, club.person("Zelda Q"))
    whole = list_of(club).read_text()
    list_of(club).write_text(spoil(whole), "utf-8")
    await club.restart()
    assert list_of(club).read_text() == whole


async def test_an_erasure_is_listed_once_the_folder_can_be_written(club, caplog):
    zelda, folder = club.person("Zelda Q"), list_of(club).parent
    await club.lobby(zelda)
    shutil.rmtree(folder)
    folder.touch()
    await erase(club, zelda)
    assert len(run(club.database, "SELECT * FROM erasures")) == 2
    assert "The list of erasures may be behind" in caplog.text
    folder.unlink()
    await club.advance(3601)
    assert len(erasure_list.read(folder)) == 2
