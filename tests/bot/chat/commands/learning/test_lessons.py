import pytest

from bot.chat.messages.ids import Action, Press, decode
from bot.tables.lesson import is_taught
from games import CATALOG, Rules
from games.starcastles.rules import StarCastles
from tests.bot.club import answer, controls, custom_id, labels, words

TAUGHT = [game for game in CATALOG if is_taught(CATALOG[game])]


async def learn(club, person, game="starcastles"):
    return (await person.slash(club.channel, "learn", game=game)).response


async def press(person, panel, *names):
    for name in names:
        await person.click(panel, label=name)


async def solve(person, panel, steps):
    for _ in range(steps):
        await press(person, panel, "Show me", "Confirm")
        assert "That's it" in panel.content
        if "Next step" in labels(panel):
            await press(person, panel, "Next step")


@pytest.mark.parametrize("game", TAUGHT)
async def test_a_lesson_is_private_needs_no_table_and_ends_in_a_practice_game(club, game):
    ann = club.person("Ann")
    panel = await learn(club, ann, game)
    assert panel.ephemeral
    assert panel.attachments
    await solve(ann, panel, len(CATALOG[game].lesson))
    assert not club.posts(club.channel)
    assert not await club.bot.manager.games_of(ann.id, club.guild.id)

    await press(ann, panel, "Start a practice game")
    started = await club.game()
    assert (started.table.game, started.table.practice, started.user_to_act) == (game, True, ann.id)
    assert club.pings() == ["Ann"]


async def test_in_a_games_thread_a_lesson_leads_back_to_the_game_until_that_is_over(club):
    first, _ = await club.start_game("Ann", "Bo")
    during, after = [(await first.slash(club.thread, "learn")).response for _ in range(2)]
    await solve(first, during, len(CATALOG["starcastles"].lesson))
    assert "Start a practice game" not in labels(during)
    await press(first, during, "Back to the game")
    assert "Which piece will you move?" in during.content

    await club.resign(first)
    await solve(first, after, len(CATALOG["starcastles"].lesson))
    await press(first, after, "Start a practice game")
    assert (await club.game()).table.practice


async def test_beside_a_lobby_in_a_thread_a_lesson_leads_back_to_that(club):
    ann = club.person("Ann")
    thread = club.open_thread(ann)
    lobby = await club.lobby(ann, channel=thread)
    card = (await ann.click(lobby, label="Rules")).response
    panel = (await ann.click(card, label="Learn")).response
    await solve(ann, panel, len(CATALOG["starcastles"].lesson))
    back = controls(panel)[0]
    assert back["label"] == "Back to the game"
    assert back["url"].endswith(f"/{thread.id}/{lobby.id}")


async def test_a_wrong_move_is_told_explained_and_tried_again(club):
    ann = club.person("Ann")
    panel = await learn(club, ann)
    await solve(ann, panel, 3)
    await press(ann, panel, "Spire on g5")
    await press(ann, panel, "h2", "Confirm")
    assert "> Ann" in panel.content
    assert "That shuts the battlement out" in panel.content
    assert "step 4 of 8" in panel.content
    assert "Next step" not in labels(panel)

    await press(ann, panel, "Base on h2", "Back", "Battlement on e2")
    await choose(club, ann, panel, "h2")
    await press(ann, panel, "Confirm")
    assert "only the spire is missing" in panel.content


async def choose(club, person, panel, label):
    """Press the button with this label, or pick it from a select."""
    for item in controls(panel):
        for option in item.get("options", ()):
            if option["label"] == label:
                return await club.press(person, panel, item["custom_id"], [option["value"]])
    return await person.click(panel, label=label)


async def test_a_lesson_goes_on_after_a_restart_and_as_text(club):
    ann = club.person("Ann")
    panel = await learn(club, ann)
    await press(ann, panel, "Spire on b1", "As text")
    await club.restart()
    assert not panel.attachments
    assert "Where will your spire on b1 go?" in panel.content
    await press(ann, panel, "c3", "Confirm")
    assert "c3" in panel.embeds[0].description

    await press(ann, panel, "As picture")
    assert panel.attachments
    assert "Next step" in labels(panel)


async def test_in_a_dm_the_last_step_says_where_to_practise(club):
    ann = club.person("Ann").user
    panel = (await ann.slash("learn", game="starcastles")).response
    await solve(ann, panel, 8)
    assert "needs a server" in panel.content
    assert "Start a practice game" not in labels(panel)


async def test_the_lobby_and_the_rules_card_offer_it_and_stay_as_they_are(club):
    ann, bo = club.people("Ann", "Bo")
    lobby = await club.lobby(ann)
    card = (await bo.click(lobby, label="Rules")).response
    await bo.click(lobby, label="Join")
    await ann.click(lobby, label="Start")
    for message in (lobby, card):
        before = words(message)
        assert "step 1 of 8" in answer(await bo.click(message, label="Learn"))
        assert words(message) == before


async def test_a_players_first_panel_offers_it_and_no_later_one(club):
    first, _second = await club.start_game("Ann", "Bo")
    panel = await club.panel(first)
    assert "step 1 of 8" in answer(await first.click(panel, label="Learn"))
    assert "Which piece will you move?" in panel.content
    await club.take_turn()
    await club.take_turn()
    assert "Learn" not in labels(await club.panel(first))


async def test_with_no_game_named_it_asks_or_takes_the_threads(club):
    ann = club.person("Ann")
    menu = (await ann.slash(club.channel, "learn")).response
    await choose(club, ann, menu, "StarCastles")
    assert "StarCastles, step 1" in menu.content
    await club.start_game("Ann", "Bo")
    assert "StarCastles, step 1" in answer(await ann.slash(club.thread, "learn"))


async def test_a_game_with_no_lesson_says_so_and_offers_none(club, monkeypatch):
    monkeypatch.delattr(StarCastles, "lesson")
    assert StarCastles.lesson is Rules.lesson
    ann = club.person("Ann")
    assert "has no lesson" in (await learn(club, ann)).content
    assert "Learn" not in labels(await club.lobby(ann, practice=True))


@pytest.mark.parametrize(
    ("step", "path", "told"),
    [
        (8, ("starcastles",), "has changed"),
        (0, ("starcastles", "99"), "has changed"),
        (0, ("chess",), "not installed"),
    ],
)
async def test_a_button_from_another_version_is_answered(club, step, path, told):
    ann = club.person("Ann")
    panel = await learn(club, ann)
    assert decode(custom_id(panel, "Show me")).action == Action.LESSON
    assert told in answer(await club.press(ann, panel, Press(Action.LESSON, "", step, "go", path).encode()))
