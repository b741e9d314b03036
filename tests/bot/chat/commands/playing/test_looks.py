"""The panel as text, other sheets, and their subjects."""

import pytest

from bot.chat.messages.ids import Action, Press
from render.artist import Subject
from render.catalog import ARTISTS
from tests.bot.club import answer, controls, labels, select_id, words


def twin(panel):
    assert not panel.attachments
    return panel.embeds[0].description


@pytest.fixture
def cards(monkeypatch):
    """The diagram gets thirty subjects, and every twin says what it was given."""
    artist, offered = type(ARTISTS["allstars"]), [Subject(f"c{n}", f"Card {n}") for n in range(30)]
    monkeypatch.setattr(artist, "subjects", lambda self, view, sheet: offered if sheet == "diagram" else ())
    monkeypatch.setattr(
        artist, "text", lambda self, scene: f"{scene.sheet}/{scene.subject}/{scene.prompt is not None}"
    )


async def test_as_text_turns_the_panel_itself_and_it_stays_so_until_turned_back(club):
    first, second = await club.start_game("Ann", "Bo")
    panel = await club.panel(first)
    result = await first.click(panel, label="As text")
    assert (result.response.id, result.followups) == (panel.id, [])
    assert "b1" in twin(panel)
    await club.press_through(first, panel, ("spire", "b1", "c3"))
    assert (await club.panel(second)).attachments
    assert "c3" in twin(await club.panel(first))
    assert (await first.slash(club.thread, "board", text=False)).response.attachments
    await club.take_turn()
    await club.restart()
    panel = await club.panel(first)
    assert twin(panel)
    await first.click(panel, label="As picture")
    assert panel.attachments
    assert not panel.embeds
    assert (await club.panel(first)).attachments


async def test_a_long_twin_is_paged_under_the_same_question(club, monkeypatch):
    first, _ = await club.start_game("Ann", "Bo")
    whole = answer(await first.slash(club.thread, "board", text=True))
    monkeypatch.setattr("bot.chat.screens.display._PAGE_OF_TEXT", len(whole) * 2 // 3)
    panel = await club.panel(first)
    await first.click(panel, label="As text")
    question, start = panel.content, twin(panel)
    await first.click(panel, label="Read page 2 of 2")
    assert f"{start}\n{twin(panel)}" == whole
    assert panel.content == question
    await first.click(panel, label="Read page 1 of 2")
    assert twin(panel) == start


async def test_an_as_text_button_of_the_first_release_keeps_its_sheet_and_its_path(club):
    first, _ = await club.start_game("Ann", "Bo")
    panel, table = await club.panel(first), (await club.game()).table
    await club.press(first, panel, f"1:text:{table.id}:{table.version}:board:spire b1")
    assert twin(panel)
    assert "c3" in labels(panel)


async def test_as_text_works_when_the_choice_cannot_be_saved(club):
    first, _ = await club.start_game("Ann", "Bo")
    panel = await club.panel(first)
    async with club.disk("locked"):
        await first.click(panel, label="As text")
    assert twin(panel)


async def test_any_subject_is_called_up_from_the_panel_with_the_choice_in_progress(club, cards):
    first, _ = await club.start_game("Ann", "Bo", game="allstars")
    panel = await club.panel(first)
    question = panel.content
    await first.select(panel, ["diagram"], custom_id=select_id(panel, "Look at…"))
    await first.select(panel, ["diagram.c27"], custom_id=select_id(panel, "Card 25 … Card 29"))
    await first.click(panel, label="As text")
    assert (twin(panel), panel.content) == ("diagram/c27/True", question)
    assert len({item["custom_id"] for item in controls(panel)}) == len(controls(panel))

    stale = Press(Action.TEXT, (await club.game()).table.id, 999, "diagram.28")
    await club.press(first, panel, stale.encode())
    assert twin(panel) == "diagram//True"


@pytest.mark.parametrize("typed", ["diagram.c12", "Card 12", " card-12 ", "c12", "rd 12"])
async def test_board_reads_a_subject_by_name_or_title(club, cards, typed):
    _, second = await club.start_game("Ann", "Bo", game="allstars")
    shown = (await second.slash(club.thread, "board", sheet=typed, text=True)).response
    assert words(shown) == "diagram/c12/False"


async def test_board_suggests_subjects_once_something_is_typed(club, cards):
    first, _ = await club.start_game("Ann", "Bo", game="allstars")

    async def offered(typed):
        return [choice["value"] for choice in await first.autocomplete(club.thread, "board", "sheet", typed)]

    assert "diagram.c0" not in await offered("")
    assert await offered("card 29") == ["diagram.c29"]
