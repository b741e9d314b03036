"""A game's bug in an if-then line, or on a trial board, costs only that."""

import pytest

from tests.bot.chat.commands.playing.test_trying import (
    HEAD,
    line_of,
    lines,
    opened,
    plan,
    some_line,
    try_moves,
)
from tests.bot.club import answer, words
from tests.bot.tables.test_faulty_games import STARCASTLES, give_bug, loops, quickly, raises  # noqa: F401

pytestmark = pytest.mark.parametrize("bug", [raises, loops])


def give_bug_in(patch, move, bug):
    apply = STARCASTLES.apply
    give_bug(patch, "apply", bug)
    patch.setattr(
        STARCASTLES,
        "apply",
        lambda self, at, made, chance: bug() if made == move else apply(self, at, made, chance),
    )


def typed(theirs, own):
    return f"if {' '.join(theirs)} then {' '.join(own)}"


async def test_a_reply_that_meets_it_is_dropped_and_the_rivals_move_stands(
    club, monkeypatch, logged_errors, bug
):
    _, second = await club.start_game("Ann", "Bo")
    foreseen, reply = await some_line(club, 2)
    await plan(club, second, typed(foreseen, reply))
    give_bug_in(monkeypatch, reply, bug)
    assert "Played" in answer(await club.type_move(foreseen))
    assert (await club.game()).table.last == 1
    assert club.pinged(club.last_post()) == [second.name]
    assert await lines(club, second) == []
    assert len(logged_errors.expect("a planned move could not be tried")) == 1
    assert "Your plan stopped" in (await club.panel(second)).content


async def test_a_line_that_meets_it_is_not_kept(club, monkeypatch, logged_errors, bug):
    _, second = await club.start_game("Ann", "Bo")
    foreseen, reply = await some_line(club, 2)
    give_bug_in(monkeypatch, reply, bug)
    assert "went wrong" in await plan(club, second, typed(foreseen, reply))
    logged_errors.expect("its game, starcastles")
    assert await lines(club, second) == []
    assert "Played" in answer(await club.type_move(foreseen))


async def test_kept_lines_that_meet_it_can_still_be_listed(club, monkeypatch, logged_errors, bug):
    _, second = await club.start_game("Ann", "Bo")
    foreseen, reply = await some_line(club, 2)
    await plan(club, second, typed(foreseen, reply))
    give_bug_in(monkeypatch, reply, bug)
    assert f"then `{' '.join(reply)}`" in words((await second.slash(club.thread, "plan")).response)
    logged_errors.expect("its game, starcastles")


async def test_a_trial_move_that_meets_it_leaves_the_line_and_the_table(
    club, monkeypatch, logged_errors, bug
):
    _, second = await club.start_game("Ann", "Bo")
    sound, faulty = await some_line(club, 2)
    board = await opened(club, second)
    await try_moves(club, second, board, [sound])
    give_bug_in(monkeypatch, faulty, bug)
    for _ in faulty:
        await club.step_towards(second, board, faulty)
    logged_errors.expect("its game, starcastles")
    assert await line_of(club, second) == [sound]
    assert "Played" in answer(await club.type_move(sound))


async def test_a_stored_trial_line_that_meets_it_does_not_shut_the_board(
    club, monkeypatch, logged_errors, bug
):
    _, second = await club.start_game("Ann", "Bo")
    moves = await some_line(club, 2)
    await try_moves(club, second, await opened(club, second), moves)
    give_bug_in(monkeypatch, moves[1], bug)
    assert (await opened(club, second)).content.startswith(HEAD)
    logged_errors.expect("its game, starcastles")
