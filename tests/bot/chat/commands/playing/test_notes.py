import pytest

from bot.tables import notes
from bot.tables.actions import erasure
from bot.tables.refusals import NotesTooLong
from bot.tables.time.pace import DAY
from tests.bot.chat.commands.playing.test_more import more
from tests.bot.club import answer, custom_id, labels, words


async def opened(club, person):
    screen = await more(club, person)
    await person.click(screen, label="Notes")
    return screen


async def write(club, person, text):
    screen = await opened(club, person)
    form = await person.click(screen, label=labels(screen)[0])
    await person.submit_modal(form, {"notes": text})
    return screen


async def stored(club):
    return [seat.notes for seat in (await club.game()).table.seats]


async def test_notes_stay_text_and_are_read_only_by_their_writer_under_more(club):
    first, second = await club.start_game("Ann", "Bo")
    before, posts = (await club.game()).table.version, len(club.posts(club.thread))
    screen = await write(club, first, " **spire** @everyone\r\nthen\0 e5 ")
    assert await stored(club) == ["**spire** @everyone\nthen e5", ""]
    assert ((await club.game()).table.version, len(club.posts(club.thread))) == (before, posts)
    await club.restart()
    assert "\\*\\*spire\\*\\* @\N{ZERO WIDTH SPACE}everyone\nthen e5" in words(await opened(club, first))
    assert "everyone" not in words(await club.panel(first)) + words(await opened(club, second))
    watcher = club.person("Cy")
    refused = await club.press(watcher, await more(club, watcher), custom_id(screen, "Edit"))
    assert not refused.modal
    assert "everyone" not in answer(refused)
    assert "You have none yet." in (await write(club, first, "")).content


async def test_notes_have_a_limit(club):
    first, _ = await club.start_game("Ann", "Bo")
    await write(club, first, "*" * 1000)
    assert words(await opened(club, first)).endswith("\\*" * 1000)
    with pytest.raises(NotesTooLong):
        notes.write(await club.game(), first.id, "x" * 1001)


async def test_notes_go_with_the_seat(club):
    first, *_ = await club.start_game("Ann", "Bo", "Cy", game="tristar")
    await write(club, first, "mine")
    await erasure.erase(club.bot.manager, first.id)
    assert await stored(club) == ["", "", ""]


async def test_notes_go_30_days_after_the_end(club):
    first, second = await club.start_game("Ann", "Bo")
    await write(club, first, "mine")
    await write(club, second, "yours")
    await club.resign(second)
    await club.restart(downtime=30 * DAY - 60)
    assert "mine" in words(await opened(club, first))
    assert "yours" in words(await opened(club, second))
    await club.advance(120)
    assert await stored(club) == ["", ""]
    assert (await club.game()).table.wake_at is None


async def test_erasure_takes_the_notes_of_a_finished_game(club):
    first, second = await club.start_game("Ann", "Bo")
    await write(club, first, "mine")
    await write(club, second, "yours")
    await club.resign(second)
    await erasure.erase(club.bot.manager, first.id)
    assert await stored(club) == ["", "yours"]
    await erasure.erase(club.bot.manager, second.id)
    assert await stored(club) == ["", ""]
