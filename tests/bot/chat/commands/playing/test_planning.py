"""Planned moves, as players make them."""

import pytest
from msgspec.structs import replace

from bot.tables import plans
from bot.tables.results import history
from games import CATALOG
from games.starcastles.board import NAME, NEIGHBOURS, POINT
from tests.bot.clocks import clock_of
from tests.bot.club import answer, custom_id, labels


@pytest.fixture
async def pair(club):
    return await club.start_game("Ann", "Bo")


async def plan_of(club, person):
    return [planned.move for planned in plans.plan_of(await club.game(), person.id)]


async def choices(club, person):
    """The moves that could be added to the person's plan."""
    game = await club.game()
    return game.rules.moves(plans.forecast(game, person.id).following)


async def plan_typed(club, person, length):
    for _ in range(length):
        moves = [*await plan_of(club, person), (await choices(club, person))[0]]
        result = await person.slash(club.thread, "plan", moves="; ".join(map(" ".join, moves)))
    assert await plan_of(club, person) == moves
    return moves, result


async def test_a_plan_made_on_the_panel_is_secret_and_is_played_once_after_a_restart(club, pair):
    first, second = pair
    before, panel = await club.game(), await club.panel(second)
    await second.click(panel, label="Plan")
    move = (await choices(club, second))[0]
    for _ in range(2):
        await club.step_towards(second, panel, move)
    add = custom_id(panel, "Add to plan")
    await club.press(second, panel, add)
    await club.press(second, panel, add)
    assert "has changed" in panel.content
    assert await plan_of(club, second) == [move]
    assert (await club.game()).table.version == before.table.version
    assert len(club.posts(club.thread)) == 1

    await club.restart()
    reply = (await club.type_move()).response
    game = await club.game()
    entries = await history.entries(club.bot.manager, game, 1, game.table.last)
    assert [(entry.step.seat, entry.step.move, entry.covered) for entry in entries.values()] == [
        (1, move, False)
    ]
    assert "Which piece" in reply.content
    assert len(club.posts(club.thread)) == 2
    assert club.pings() == [first.name]
    assert clock_of(game.table).due

    await club.take_turn()
    assert club.pings() == [first.name, second.name]


async def test_a_move_that_is_blocked_drops_the_plan_and_only_its_player_is_told(club, pair):
    _, second = pair
    (blocked, _), _ = await plan_typed(club, second, 2)
    await club.type_move(("gem", blocked[2]))
    await club.type_move(("spire", "b1", "c3"))
    post = club.last_post()
    assert club.pinged(post) == [second.name]
    assert "plan" not in post.content
    assert " ".join(blocked) not in post.content
    assert await plan_of(club, second) == []
    stopped, reason = (await club.panel(second)).content.splitlines()[:2]
    assert f"stopped at `{' '.join(blocked)}`" in stopped
    assert blocked[2] in reason
    assert "Gem" in reason
    await club.take_turn()
    await club.take_turn()
    assert "plan" not in club.last_post().content + (await club.panel(second)).content


async def test_a_dm_says_what_blocked_the_plan(club, pair):
    _, second = pair
    await second.slash(club.thread, "settings", dms=True)
    (blocked,), _ = await plan_typed(club, second, 1)
    await club.type_move(("gem", blocked[2]))
    await club.type_move(("spire", "b1", "c3"))
    game = await club.game()
    reason = game.rules.why_not(game.view_for(second.id), blocked)
    assert reason in club.last_post(second.user.dm_channel).content


async def test_a_plan_that_would_now_do_something_else_says_what(club, pair, monkeypatch):
    _, second = pair
    monkeypatch.setattr(type(CATALOG["starcastles"]), "notation", lambda rules, view, move: f"to {move[-1]}")
    await plan_typed(club, second, 1)
    async with club.bot.manager.changing((await club.game()).table.id) as change:
        [planned] = plan = plans.plan_of(change.game, second.id)
        plan[0] = replace(planned, effect="another")
    await club.type_move(("spire", "b1", "c3"))
    stopped, now = (await club.panel(second)).content.splitlines()[:2]
    assert f"`to {planned.move[-1]}`, which would now do something else" in stopped
    assert f"Move your {planned.move[0]} from {planned.move[1]} to {planned.move[2]}" in now


async def test_a_gem_elsewhere_stops_no_plan_though_it_fades_meanwhile(club, pair):
    first, second = pair
    await plan_typed(club, second, 1)
    await club.type_move(("gem", NAME[NEIGHBOURS[POINT["c3"]][-1]]))
    await club.type_move(("spire", "b1", "c3"))
    assert (await club.mover()).id == first.id


async def test_two_plans_and_a_move_share_one_post(club):
    first, second, third = await club.start_game("Ann", "Bo", "Cy")
    for person in (second, third):
        await plan_typed(club, person, 2)
    await club.type_move(("spire", "b1", "c3"))
    assert ((await club.game()).table.last, len(club.posts(club.thread))) == (3, 2)
    assert club.pings() == [first.name]


async def test_a_plan_answers_the_computer_as_its_players_own_move(club):
    first, second = await club.start_game("Ann", "Bo")
    await plan_typed(club, second, 1)
    await first.slash(club.thread, "away", until="2 days", computer=True)
    game = await club.game()
    entries = await history.entries(club.bot.manager, game, 0, game.table.last)
    assert {(entry.step.seat, entry.covered) for entry in entries.values()} == {(0, True), (1, False)}


async def test_typed_plans_are_taken_whole_or_not_at_all(club, pair):
    first, second = pair
    moves, full = await plan_typed(club, second, 5)
    assert "The plan is full" in answer(full)
    typed = "; ".join(map(" ".join, moves))
    for text, reason in (
        (f"{typed}; x", "at most 5"),
        (f"{' '.join(moves[0])}; z99", "Move 2"),
        (";", "semicolons"),
    ):
        assert reason in answer(await second.slash(club.thread, "plan", moves=text))
        assert await plan_of(club, second) == moves
    assert "your turn now" in answer(await first.slash(club.thread, "plan", moves="b1 c3"))
    assert "no seat" in answer(await club.person("Cy").slash(club.thread, "plan"))

    panel = (await second.slash(club.thread, "plan")).response
    await second.click(panel, label="Remove last")
    assert await plan_of(club, second) == moves[:4]
    await second.click(panel, label="As text")
    assert "Your plan is saved" in panel.content
    await second.slash(club.thread, "plan", clear=True)
    assert await plan_of(club, second) == []


async def test_a_planning_panel_that_the_turn_overtakes_becomes_the_turns_panel(club, pair):
    _, second = pair
    panel, move = (await second.slash(club.thread, "plan")).response, (await choices(club, second))[0]
    await club.take_turn()
    await club.step_towards(second, panel, move)
    assert "moved on" in panel.content
    await club.press_through(second, panel, await club.good_move())
    assert "Plan" in labels(panel)


async def test_a_planner_goes_straight_from_a_turn_to_planning_until_they_stop(club, pair):
    _, second = pair
    await plan_typed(club, second, 1)
    for _ in range(2):
        await club.take_turn()
    panel = (await club.type_move()).response
    assert all(part in panel.content for part in ("Played", f"> {second.name}", "Plan up to 5"))
    await second.click(panel, label="Stop planning")
    await club.take_turn()
    assert labels((await club.type_move()).response) == ["Plan"]


@pytest.mark.parametrize("how", ["erased", "resigned"])
async def test_a_plan_goes_with_its_player(club, how):
    _, second, _ = await club.start_game("Ann", "Bo", "Cy")
    await plan_typed(club, second, 1)
    if how == "erased":
        question = (await second.slash(club.thread, "privacy")).response
        await second.click(question, label="Erase my data…")
        await second.click(question, label="Erase everything")
    else:
        await club.resign(second)
    assert [seat.plan for seat in (await club.game()).table.seats] == [[], [], []]


async def test_a_game_that_cannot_be_foreseen_offers_no_plan(club):
    _, second = await club.start_game("Ann", "Bo", game="tristar")
    assert "Plan" not in labels(await club.panel(second))
    assert "cannot be planned" in answer(await second.slash(club.thread, "plan"))


@pytest.mark.parametrize("names", [["Ann"], ["Ann", "Bo"]])
async def test_plan_is_offered_only_with_a_person_to_wait_for(club, names):
    await club.start_game(*names, computers=1)
    for _ in names:
        assert ("Plan" in labels((await club.type_move()).response)) == (len(names) > 1)


async def test_plan_pressed_once_the_turn_has_come_says_so_and_asks_for_the_move(club, pair):
    panel = await club.panel(pair[1])
    await club.take_turn()
    await pair[1].click(panel, label="Plan")
    assert "It is your turn now" in panel.content
    assert "Which piece will you move?" in panel.content
