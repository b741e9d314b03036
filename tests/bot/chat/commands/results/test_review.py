import asyncio
import re
from unittest.mock import AsyncMock

import pytest

from bot.chat.messages.ids import Action, Press
from bot.chat.messages.markdown import escape
from bot.store.reviews import save
from bot.tables.results.review import kept_opinion, material
from bot.words.names import seat_names
from bot.workers import reviews
from bot.workers.process_pool import ProcessPool
from bot.workers.processes import NoAnswer
from games.computer.review import Costly, Opinion
from render.pictures import text_twin
from tests.bot.club import answer, controls, labels, select_id, words


@pytest.fixture
def opinions(monkeypatch):
    """In place of the search, blame each player's last move. Gives the decisions of each review."""
    asked = []

    async def blame(worker, game, states, decisions):
        asked.append(decisions)
        last = {each.player: each for each in decisions}.values()
        costly = tuple(Costly(each.number, each.move, 0.12) for each in last)
        return Opinion(tuple((0.5, 0.5) for _ in states), costly)

    monkeypatch.setattr(reviews, "review_in", blame)
    return asked


async def opened(club, person, **options):
    return (await person.slash(club.thread, "table review", **options)).response


async def played(club, turns, *names, **settings):
    people = await club.start_game(*(names or ("Ann", "Bo")), **settings)
    for _ in range(turns):
        await club.take_turn()
    return people


async def test_the_buttons_and_the_jump_step_through_the_turns_that_the_history_numbers(club):
    ann, _ = await played(club, 4)
    panel = await opened(club, ann)
    assert "turn 4 of 4" in panel.content
    for label, place in (("Back", "turn 3"), ("First", "start"), ("Forward", "turn 1"), ("Last", "turn 4")):
        await ann.click(panel, label=label)
        assert place in panel.content
    assert [item["label"] for item in controls(panel) if item.get("disabled")] == ["Forward", "Last"]
    await ann.select(panel, ["2"], custom_id=select_id(panel, "Jump to a turn…"))
    assert "turn 2 of 4" in panel.content

    told = dict(re.findall(r"\*\*(\d+)\.\*\* (.+)", answer(await ann.slash(club.thread, "table history"))))
    assert list(told) == ["1", "2", "3", "4"]
    for number, line in told.items():
        assert (await opened(club, ann, turn=int(number))).content.splitlines()[1] == f"> {line}"
    for number in (-1, 5):
        assert "Choose from 0, the start, to 4" in (await opened(club, ann, turn=number)).content


async def test_a_running_game_shows_each_person_what_they_could_see_then_and_no_advice(club, opinions):
    leaver, stayer, _ = await played(club, 1, "Ann", "Bo", "Cy", game="tristar")
    then, volunteer, watcher = await club.game(), club.person("Dee"), club.person("Eli")
    await club.take_turn()
    await club.resign(leaver, "Offer to a volunteer")
    await volunteer.click(club.last_post(), label="Take the open seat")
    now = await club.game()

    for person, seat_then, seat_now in (
        (leaver, 0, None),
        (stayer, 1, 1),
        (volunteer, None, 0),
        (watcher, None, None),
    ):
        for options, state, seat in (({"turn": 1}, then.state, seat_then), ({}, now.state, seat_now)):
            panel = await opened(club, person, **options)
            await person.click(panel, label="As text")
            twin = text_twin("tristar", now.rules.view(state, seat), seat_names(now))
            assert panel.embeds[0].description == escape(twin)
            assert labels(panel) == ["First", "Back", "Forward", "Last", "As picture"]
    forged = await club.press(watcher, panel, Press(Action.OPINION, now.table.id).encode())
    assert "only once the game is over" in answer(forged)
    assert not opinions


async def test_a_turn_in_progress_is_shown_only_to_its_player(club):
    mover, other = await played(club, 0, game="tristar")
    await club.type_move()
    assert (await club.game()).table.shown == 0
    assert "turn 1 of 1" in (await opened(club, mover)).content
    assert "at the start" in (await opened(club, other)).content


async def test_an_opinion_stored_by_an_earlier_method_is_worked_out_again(club, opinions):
    ann, bo = await played(club, 2)
    await club.resign(bo)
    game = await club.game()
    async with club.bot.manager.database.writing() as sql:
        await save(sql, game.table.id, game.rules.version, Opinion(((0.55, 0.0),) * 4, ()))
    for _ in range(2):
        assert "Your costliest" in (await opened(club, ann)).content
    assert len(opinions) == 1


async def test_the_opinion_is_worked_out_once_and_each_player_sees_only_their_own_moves(club, opinions):
    ann, bo = await played(club, 4)
    await club.resign(bo)
    assert not opinions
    for person, turn in ((ann, 3), (bo, 4)):
        panel = (await person.click(club.last_post(), label="Review")).response
        assert panel.ephemeral
        assert re.findall(r"Turn (\d)", panel.content) == [str(turn)]
        assert "computer's opinion" in panel.content
        assert panel.attachments[0].filename.startswith("chances.")
        await person.click(panel, label=f"1. Turn {turn}")
        assert "12 percentage points" in panel.content
        assert panel.attachments[0].filename.startswith("starcastles-board.")
        await person.click(panel, label="What happened")
        assert f"turn {turn} of 5" in panel.content
        await club.restart()
    assert "Your costliest" not in (await opened(club, club.person("Cy"))).content
    assert len(opinions) == 1

    question = (await ann.slash(club.thread, "privacy")).response
    for label in ("Erase my data…", "Erase everything"):
        await ann.click(question, label=label)
    assert "Your costliest" not in (await opened(club, ann)).content


async def test_the_computers_moves_are_not_judged(club):
    await played(club, 2, "Ann", computers=1)
    game = await club.game()
    _, decisions = await material(club.bot.manager, game)
    assert [each.view.seat for each in decisions] == [game.seat_of(game.people[0])] * 2


async def test_whoever_steps_ahead_is_not_pulled_back_by_the_opinion(club, opinions, monkeypatch):
    ann, bo = await played(club, 2)
    await club.resign(bo)
    done, blame = asyncio.Event(), reviews.review_in

    async def slowly(*arguments):
        await done.wait()
        return await blame(*arguments)

    async def until_waiting(people):
        while len(club.bot.reviews.waiting) != people:  # noqa: ASYNC110
            await asyncio.sleep(0.01)

    monkeypatch.setattr(reviews, "review_in", slowly)
    asking = [asyncio.create_task(opened(club, person)) for person in (ann, bo)]
    await until_waiting(2)
    asking.append(asyncio.create_task(opened(club, ann, turn=1)))
    await until_waiting(1)
    done.set()
    left, waited, stepped = await asyncio.gather(*asking)
    assert "going over the game" in left.content
    assert "Your costliest" in waited.content
    assert "turn 1 of 3" in stepped.content
    assert len(opinions) == 1


async def test_a_review_that_fails_leaves_the_game_to_step_through_and_is_tried_again(club, monkeypatch):
    ann, bo = await played(club, 2)
    await club.resign(bo)
    monkeypatch.setattr(reviews, "SECONDS", 0.2)
    # At a low priority, the process would starve beside other tests.
    club.bot.reviews._pool = ProcessPool(1)
    with monkeypatch.context() as hurry:
        hurry.setattr(reviews, "review_in", AsyncMock(side_effect=NoAnswer))
        panel = await opened(club, ann)
    assert "no opinion for you yet" in panel.content
    await ann.click(panel, label="Chances and costliest moves")
    await ann.click(panel, label="As text")
    assert f"After turn 3: {ann.name} 100% and {bo.name} 0%." in words(panel)
    assert await kept_opinion(club.bot.manager, await club.game())
