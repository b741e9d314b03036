"""A short run of the crash benchmark, and proof that its checks can fail."""

import pytest
from msgspec.structs import replace

from benchmarks.crashes import run_trial, violations
from benchmarks.rig import audit
from benchmarks.rig.audit import Evidence, Post, Typed
from benchmarks.rig.staging import script, turn_ends
from games.core.chance import fingerprint


async def test_kills_in_the_thick_of_play_lose_no_move_change_no_roll_and_post_each_turn_once():
    trial = await run_trial(kills=5, games=8, seed=1)
    assert not any(violations(trial).values()), violations(trial)
    assert any(typed.answer for table in trial.evidence for typed in table.typed)
    assert trial.forgotten_posts


@pytest.mark.usefixtures("postgres")
async def test_nor_do_they_with_two_bots_on_a_postgresql_that_crashes_and_restarts():
    trial = await run_trial(kills=4, games=8, seed=1, shared=True, outages=2)
    assert not any(violations(trial).values()), violations(trial)
    assert any(typed.answer for table in trial.evidence for typed in table.typed)
    assert trial.outages == 2


@pytest.fixture
def sound():
    """What a game of Dungeon Crawl leaves behind when nothing goes wrong."""
    played = script("dungeon", 2, 0)
    record, ends = played.record, [step + 1 for step in turn_ends(played)]

    def quoted(seat, since, upto):
        return "\n".join(f"> {line}" for line in audit.story(record, seat, since, upto))

    typed = [Typed(n + 1, step.move, quoted(step.seat, n, n + 1)) for n, step in enumerate(record.steps)]
    posts = [Post(*turn, quoted(None, *turn)) for turn in zip([0, *ends], ends, strict=False)]
    return Evidence("a", record, ends[-1], typed, [Post(-1, 0, fingerprint(record.seed)), *posts])


def failed(evidence):
    return [check for check in audit.CHECKS.values() if any(check(evidence))]


def test_a_sound_game_passes_and_so_does_a_move_that_was_cut_off_and_typed_again(sound):
    assert not failed(sound)
    assert not failed(replace(sound, typed=[replace(sound.typed[0], answer=None), *sound.typed]))


def test_a_confirmed_move_that_is_not_in_the_log_is_caught(sound):
    beyond = Typed(len(sound.typed) + 1, ("end",), "Played.")
    assert failed(replace(sound, typed=[*sound.typed, beyond])) == [audit.lost_moves]


def test_a_confirmed_move_that_had_to_be_typed_again_is_caught(sound):
    assert failed(replace(sound, typed=[sound.typed[0], *sound.typed])) == [audit.lost_moves]


@pytest.mark.parametrize("number", [0, -1])
def test_a_move_that_was_refused_must_be_typed_again(sound, number):
    typed = list(sound.typed)
    refused = replace(typed[number], answer=None, is_refused=True)
    typed.insert(number, refused)
    assert not failed(replace(sound, typed=typed))
    typed.remove(sound.typed[number])
    assert failed(replace(sound, typed=typed)) == [audit.refused_but_played]


def test_a_roll_that_does_not_follow_from_the_seed_is_caught(sound):
    steps = list(sound.record.steps)
    at = next(number for number, step in enumerate(steps) if step.draws and step.draws[0][0] > 1)
    (outcomes, result), *rest = steps[at].draws
    steps[at] = replace(steps[at], draws=((outcomes, (result + 1) % outcomes), *rest))
    assert failed(replace(sound, record=replace(sound.record, steps=tuple(steps)))) == [audit.changed_rolls]


def test_a_player_who_was_told_something_else_is_caught(sound):
    first, *rest = sound.typed
    misled = replace(first, answer="> Easy 1 rolled 7.")
    assert failed(replace(sound, typed=[misled, *rest])) == [audit.changed_rolls]


@pytest.mark.parametrize("number", [0, 3])
def test_a_post_that_says_something_else_is_caught(sound, number):
    sound.posts[number] = replace(sound.posts[number], content="")
    assert failed(sound) == [audit.changed_rolls]


@pytest.mark.parametrize("number", [0, 3, -1])
def test_a_repeated_post_is_caught(sound, number):
    sound.posts.insert(number, sound.posts[number])
    assert failed(sound) == [audit.posted_twice]


@pytest.mark.parametrize("number", [0, 3, -1])
def test_a_missing_post_is_caught(sound, number):
    del sound.posts[number]
    assert failed(sound) == [audit.never_posted]
