import asyncio

import pytest
from msgspec.structs import replace

from bot.chat.transport.press_limit import PressLimit
from games import CATALOG
from tests.bot.club import answer, controls, custom_id, labels, select_id


async def to_preview(club, person):
    panel = await club.panel(person)
    await person.click(panel, label="Spire on b1")
    await person.click(panel, label="c3")
    return panel


async def test_a_turn_is_play_piece_destination_confirm(club):
    first, second = await club.start_game("Ann", "Bo")
    panel = await to_preview(club, first)
    assert panel.ephemeral
    assert "b1 to c3" in panel.content
    assert (await club.game()).table.last == 0
    await first.click(panel, label="Confirm")
    assert "Played" in panel.content
    assert labels(panel) == ["Plan"]
    assert f"{first.name} moved a spire from b1 to c3" in club.last_post().content
    assert club.pings() == [first.name, second.name]


@pytest.mark.parametrize(
    ("game", "question"),
    [("tristar", "Which cell will you put a tile on?"), ("allstars", "Where will you fly?")],
)
async def test_the_question_stands_out_from_its_explanation(club, game, question):
    await club.start_game("Ann", "Bo", game=game)
    panel = await club.panel(await club.mover())
    assert [line for line in panel.content.splitlines() if "**" in line] == [f"**{question}**"]


async def test_each_step_draws_its_own_marks_and_back_returns(club):
    first, _ = await club.start_game("Ann", "Bo")
    panel = await club.panel(first)
    pictures, question = [await panel.attachments[0].read()], panel.content
    for label in ("Spire on b1", "c3", "Back", "Back"):
        await first.click(panel, label=label)
        pictures.append(await panel.attachments[0].read())
    assert len(set(pictures[:3])) == 3
    assert (pictures[4], panel.content) == (pictures[0], question)


async def test_a_move_within_a_turn_is_played_at_once_unseen_and_can_be_undone(club):
    first, second = await club.start_game("Ann", "Bo")
    opening = (await club.game()).state
    seen_before = answer(await second.slash(club.thread, "board", text=True))
    panel = await club.panel(first)
    assert await club.press_through(first, panel, ("gem", "e3")) == 2
    assert len(club.posts(club.thread)) == 1
    assert answer(await second.slash(club.thread, "board", text=True)) == seen_before
    assert "e3" not in answer(await second.click(club.last_post(), label="Recap"))

    await first.click(panel, label="Undo")
    assert (await club.game()).state == opening
    assert "Undo" not in labels(panel)
    await club.press_through(first, panel, ("spire", "b1", "c3"))
    assert "Gem" not in club.last_post().content


async def test_more_than_twenty_five_choices_are_spread_over_selects(club):
    first, _ = await club.start_game("Ann", "Bo")
    panel = await club.panel(first)
    await club.step_towards(first, panel, ("gem", "e3"))
    assert [len(item["options"]) for item in controls(panel) if "options" in item] == [25, 6]


async def test_choices_past_a_page_are_a_press_away(club, monkeypatch):
    monkeypatch.setattr("bot.chat.screens.questions._SELECTS_ON_A_PAGE", 1)
    first, _ = await club.start_game("Ann", "Bo")
    assert await club.press_through(first, await club.panel(first), ("gem", "g7")) == 3


async def test_an_open_panel_and_old_posts_work_after_a_restart(club):
    first, second = await club.start_game("Ann", "Bo")
    opening = club.last_post()
    panel = await club.panel(first)
    await club.press_through(first, panel, ("gem", "e3"))
    await club.restart()
    await first.click(panel, label="Undo")
    await first.click(panel, label="Spire on b1")
    await club.restart()
    await first.click(panel, label="c3")
    await first.click(panel, label="Confirm")
    assert "Which piece" in answer(await second.click(opening, label="Play"))


async def test_two_presses_of_confirm_play_one_move(club):
    first, _ = await club.start_game("Ann", "Bo")
    panel = await to_preview(club, first)
    await asyncio.gather(first.click(panel, label="Confirm"), first.click(panel, label="Confirm"))
    assert (await club.game()).table.last == 1
    assert len(club.posts(club.thread)) == 2


async def test_a_stale_panel_changes_nothing_says_so_and_redraws(club):
    first, _ = await club.start_game("Ann", "Bo")
    panel = await to_preview(club, first)
    await club.type_move(("spire", "b2", "c5"))
    await club.take_turn()
    version = (await club.game()).table.version
    await first.click(panel, label="Confirm")
    assert "already played" in panel.content
    assert "Which piece" in panel.content
    assert (await club.game()).table.version == version


@pytest.mark.parametrize("typed", ["spire b1 c3", "B1-C3", "b1 → c3", " b1,c3 ", "sp b1c3", "Spire on b1 c3"])
async def test_a_typed_move_is_read_forgivingly(club, typed):
    first, _ = await club.start_game("Ann", "Bo")
    assert "from b1 to c3" in answer(await first.slash(club.thread, "move", move=typed))


@pytest.mark.parametrize(
    ("typed", "told"),
    [
        ("!!", "does not look like a move"),
        ("b1 e3", "You could play"),
        ("b1", "could be"),
        ("b" * 201, "200"),
    ],
)
async def test_a_bad_move_is_explained_privately_and_changes_nothing(club, typed, told):
    first, _ = await club.start_game("Ann", "Bo")
    assert told in answer(await first.slash(club.thread, "move", move=typed))
    assert (await club.game()).table.last == 0


async def test_only_the_seat_to_act_may_move(club):
    first, second = await club.start_game("Ann", "Bo")
    assert f"{first.name}'s turn" in answer(await second.slash(club.thread, "move", move="b1 c3"))
    assert "no seat" in answer(await club.person("Cy").slash(club.thread, "move", move="b1 c3"))
    assert str(club.thread.id) in answer(await first.slash(club.channel, "move", move="b1 c3"))
    assert (await club.game()).table.last == 0


async def test_out_of_turn_the_panel_says_who_is_awaited(club):
    first, second = await club.start_game("Ann", "Bo")
    assert f"Waiting for 🔺 {first.name}" in (await club.panel(second)).content
    watching = await club.panel(club.person("Cy"))
    assert "You are watching" in watching.content
    assert watching.attachments


async def test_autocomplete_offers_moves_before_anything_is_typed_and_only_to_the_mover(club):
    first, second = await club.start_game("Ann", "Bo")

    async def offered(person, typed):
        return [choice["value"] for choice in await person.autocomplete(club.thread, "move", "move", typed)]

    assert len(await offered(first, "")) == 25
    assert await offered(first, "sp b1") == ["spire b1 c3", "spire b1 c4"]
    assert await offered(second, "") == []


async def test_the_computer_s_turns_share_one_post_that_pings_only_the_next_person(club):
    await club.start_game("Ann", computers=3)
    before = len(club.posts(club.thread))
    await club.take_turn()
    assert len(club.posts(club.thread)) == before + 1
    assert all(f"Computer {number} " in club.last_post().content for number in (1, 2, 3))
    assert club.pings() == ["Ann", "Ann"]


async def test_one_person_plays_many_games_and_is_led_to_the_next(club):
    ann = club.person("Ann")
    for game in ("starcastles", "dungeon"):
        await club.lobby(ann, game, practice=True)
    one, two = club.channel.threads
    result = await club.type_move(("spire", "b1", "c3"), one)
    await ann.click(result.response, label="Next game")
    assert (await club.game(two)).table.id in controls(result.response)[0]["custom_id"]
    assert (await club.game(two)).table.last == 0


async def test_board_shows_any_sheet_and_names_them_when_asked_for_another(club):
    first, _ = await club.start_game("Ann", "Bo", game="allstars")
    offered = [choice["value"] for choice in await first.autocomplete(club.thread, "board", "sheet", "")]
    assert len(offered) > 4
    for sheet in offered:
        assert (
            sheet in (await first.slash(club.thread, "board", sheet=sheet)).response.attachments[0].filename
        )
    assert offered[1] in answer(await first.slash(club.thread, "board", sheet="nonsense"))


async def test_looking_at_another_sheet_keeps_the_question(club):
    first, _ = await club.start_game("Ann", "Bo", game="allstars")
    panel = await club.panel(first)
    question = panel.content
    await first.select(panel, ["diagram"], custom_id=select_id(panel, "Look at…"))
    assert "diagram" in panel.attachments[0].filename
    assert panel.content == question


@pytest.mark.parametrize(("game", "taps"), [("starcastles", 3), ("tristar", 4)])
async def test_with_confirm_off_a_turn_takes_few_taps(club, monkeypatch, game, taps):
    """A wild boost is a move of its own, and this seed deals none."""
    monkeypatch.setattr("bot.tables.actions.lobby._new_seed", lambda: b"0" * 32)
    first, second = await club.start_game("Ann", "Bo", game=game)
    await first.slash(club.thread, "settings", confirm=False)
    counts = {first.id: [], second.id: []}
    for _ in range(4):
        mover, rules = await club.mover(), CATALOG[game]
        counts[mover.id].append(0)
        shown, panel = (await club.game()).table.shown, await club.panel(mover)
        while (now := await club.game()).table.shown == shown:
            move = next(move for move in rules.moves(now.state) if move[0] != "gem")
            counts[mover.id][-1] += await club.press_through(mover, panel, move)
    assert 1 + max(counts[first.id]) == taps
    assert 1 + max(counts[second.id]) > taps


async def test_a_move_that_insists_on_confirm_waits_even_with_it_off(club, monkeypatch):
    rules = type(CATALOG["starcastles"])
    prompt = rules.prompt
    monkeypatch.setattr(rules, "prompt", lambda *args: replace(prompt(*args), confirm=True))
    first, _ = await club.start_game("Ann", "Bo")
    await first.slash(club.thread, "settings", confirm=False)
    assert "Confirm" in labels(await to_preview(club, first))
    assert (await club.game()).table.last == 0


async def test_a_new_nickname_is_used_once_its_owner_moves(club, monkeypatch):
    await club.start_game("Ann", "Bo")
    monkeypatch.setattr("discord.Member.display_name", "Zed")
    await club.type_move(("spire", "b1", "c3"))
    assert "Zed moved" in club.last_post().content


async def test_the_standings_say_who_resigned(club):
    first, second = await club.start_game("Ann", "Bo", game="allstars")
    await club.resign(first)
    told = club.last_post().content
    assert f"**1st** 🟦 {second.name}: the last one in the game" in told
    assert f"**2nd** 🔺 {first.name}: resigned" in told


async def test_more_than_ten_presses_a_second_are_refused(club):
    first, second = await club.start_game("Ann", "Bo")
    club.bot.press_limit, post = PressLimit(), club.last_post()
    recap = custom_id(post, "Recap")
    results = await asyncio.gather(*(club.press(first, post, recap) for _ in range(12)))
    assert ["too fast" in answer(result) for result in results] == [False] * 10 + [True] * 2
    assert "too fast" not in answer(await second.click(post, label="Recap"))
    await club.advance(1)
    assert "too fast" not in answer(await first.click(post, label="Recap"))
