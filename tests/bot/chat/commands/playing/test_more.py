import pytest

from bot.chat.messages.ids import Action, Press
from tests.bot.club import answer, labels

FOR_ALL = {"History", "Review", "Replay", "Rules", "Back to the game"}


async def more(club, person):
    panel = (await person.slash(club.thread, "board")).response
    await person.click(panel, label="More")
    return panel


async def offered(club, person):
    entries = set(labels(await more(club, person)))
    assert entries >= FOR_ALL
    return entries - FOR_ALL


async def test_more_offers_what_each_person_can_do_now(club):
    first, second = await club.start_game("Ann", "Bo")
    boss, watcher = club.person("Fay", admin=True), club.person("Cy")
    assert "More" in labels(await club.panel(first))
    playing = {"Try it", "Notes", "Pause", "Pace", "Language", "Offer a draw", "Abandon", "Resign"}
    assert await offered(club, first) == playing
    assert await offered(club, second) == playing | {"Absent player"}
    assert await offered(club, watcher) == set()
    assert await offered(club, boss) == {"Pause", "Language", "Remove a player", "End the game"}

    for person in (first, second):
        await person.click(await more(club, person), label="Pause")
    assert await offered(club, second) == playing - {"Pause"} | {"Start the clocks"}
    await second.click(await more(club, second), label="Start the clocks")
    assert not (await club.game()).table.paused

    menu = await more(club, first)
    await first.click(menu, label="Resign")
    assert (await club.game()).table.is_open
    # The first Resign is still there, greyed out, under a second tap.
    sure = Press(Action.RESIGN, (await club.game()).table.id, detail="nobody")
    await first.click(menu, custom_id=sure.encode())
    assert await offered(club, second) == {"Export"}


@pytest.mark.parametrize(
    ("label", "command"),
    [
        ("History", "history"),
        ("Pace", "pace"),
        ("Absent player", "absent"),
        ("Abandon", "abandon"),
        ("Remove a player", "remove"),
        ("End the game", "end"),
    ],
)
async def test_an_entry_answers_as_its_command_does(club, label, command):
    club.person("Ann", admin=True), club.person("Bo", admin=True)
    _, second = await club.start_game("Ann", "Bo")
    by_button = answer(await second.click(await more(club, second), label=label))
    assert by_button == answer(await second.slash(club.thread, f"table {command}"))


async def test_the_language_is_picked_from_a_list(club):
    first, _ = await club.start_game("Ann", "Bo")
    menu = await more(club, first)
    await first.click(menu, label="Language")
    await first.select(menu, ["pl"])
    assert (await club.game()).table.language == "pl"


async def test_an_entry_that_was_not_offered_is_refused(club):
    first, _ = await club.start_game("Ann", "Bo")
    press = Press(Action.MORE_ENTRY, (await club.game()).table.id, detail="end")
    assert "Manage Threads" in answer(await club.press(first, await more(club, first), press.encode()))


async def test_outside_its_server_more_offers_what_works_there_and_a_link(club):
    first, _ = await club.start_game("Ann", "Bo")
    panel = (await first.user.slash("games")).response
    for label in ("Next game", "More"):
        await first.user.click(panel, label=label)
    assert labels(panel) == ["Try it", "Notes", "History", "Rules", "Back to the game"]
    assert str(club.thread.id) in panel.content
