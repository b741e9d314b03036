"""The panel as the manager gives it, before any screen lays it out."""

from bot.model.events import Erased
from bot.tables import panel as panels
from bot.tables.panel import HandedOver, Watching
from bot.tables.results.history import BEFORE_SET_UP
from games.core.language import speaking
from games.core.walk import walk

NAMES = ("One", "Two")


async def panel_of(club, person, path=(), sheet=None):
    return await panels.at(club.bot.manager, await club.game(), person.id, NAMES, path, sheet)


async def test_the_story_and_the_offers_come_only_with_the_first_question(club):
    first, _ = await club.start_game("Ann", "Bo", hints="on")
    top = await panel_of(club, first)
    assert (top.back, top.story_since) == (None, BEFORE_SET_UP)
    assert (top.offers_rules, top.offers_hint, top.offers_undo) == (True, True, False)

    deeper = await panel_of(club, first, top.prompt.choices[0].words)
    assert (deeper.back, deeper.story_since) == ((), None)
    assert (deeper.offers_rules, deeper.offers_hint, deeper.offers_undo) == (False, False, False)


async def test_a_question_is_worked_out_again_only_when_what_it_rests_on_has_changed(club):
    first, _ = await club.start_game("Ann", "Bo")
    manager = club.bot.manager

    async def prompt(names=NAMES):
        return (await panels.at(manager, await club.game(), first.id, names)).prompt

    top = await prompt()
    assert await prompt() is top
    with speaking("pl"):
        assert (await prompt()).question != top.question
    top = await prompt()
    assert await prompt(("Uno", "Dos")) is not top
    top = await prompt()
    manager.events.publish(Erased())
    assert await prompt() is not top

    await club.type_move(("gem", "e3"))
    game = await club.game()
    assert await prompt() == walk(game.rules, game.view_for(first.id), (), NAMES).prompt != top


async def test_undo_takes_the_place_of_the_rules_after_a_move_within_the_turn(club):
    first, _ = await club.start_game("Ann", "Bo")
    await club.type_move(("gem", "e3"))
    panel = await panels.after_move(club.bot.manager, await club.game(), first.id, NAMES, since=0)
    assert (panel.story_since, panel.offers_undo, panel.offers_rules) == (0, True, False)


async def test_advice_is_given_on_a_player_s_first_three_turns_even_if_they_came_late(club, monkeypatch):
    monkeypatch.setattr("bot.tables.actions.lobby._new_seed", lambda: b"0" * 32)
    first, _ = await club.start_game("Ann", "Bo", game="dungeon")

    async def advised(person):
        game = await club.game()
        while not game.is_turn_of(person.id):
            await club.take_turn()
            game = await club.game()
        panel = await panel_of(club, person)
        await club.take_turn()
        return panel.gives_advice

    assert [await advised(first) for _ in range(5)] == [True, True, True, False, False]
    await club.resign(first, "Offer to a volunteer")
    cy = club.person("Cy")
    await cy.click(club.last_post(), label="Take the open seat")
    assert await advised(cy)


async def test_a_finished_turn_leaves_its_player_watching(club):
    first, _ = await club.start_game("Ann", "Bo")
    await club.take_turn()
    game = await club.game()
    view = game.view_for(first.id)
    result = await panels.after_move(club.bot.manager, game, first.id, NAMES, since=0)
    assert result == HandedOver(view=view, story_since=0, offers_plan=True)
    assert await panel_of(club, first) == Watching(view=view, sheet=None, offers_plan=True)


async def test_only_the_other_players_have_a_say_about_an_overdue_turn(club):
    _, second = await club.start_game("Ann", "Bo", pace="live")
    assert (await panel_of(club, second)).late is None
    await club.advance(21 * 60)
    assert (await panel_of(club, second)).late == 0
    assert (await panel_of(club, club.person("Cy"))).late is None
