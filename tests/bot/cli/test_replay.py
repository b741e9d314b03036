"""`threadtop replay`."""

from unittest.mock import Mock

import pytest
from click.testing import CliRunner
from msgspec.structs import replace
from PIL import Image

from bot.cli.replay import replay
from games import CATALOG
from games.core.chance import fingerprint
from games.core.steps import Step
from games.records.record_file import LARGEST, write_record
from games.testing.samples import random_game

PLAYED = random_game("starcastles", 2)
WHOLE = PLAYED.record
SHORT = replace(WHOLE, steps=WHOLE.steps[:4])


@pytest.fixture
def file(tmp_path):
    return tmp_path / "game.txt"


def run(file, record=None, *arguments):
    if record:
        file.write_bytes(write_record(record).encode())
    return CliRunner().invoke(replay, [str(file), *map(str, arguments)])


def test_a_true_record_shows_its_fingerprint_checks_and_standings(file):
    result = run(file, WHOLE)
    winner = WHOLE.names[CATALOG["starcastles"].ranks(PLAYED.states[-1]).index(1)]
    assert result.exit_code == 0
    assert fingerprint(WHOLE.seed) in result.stdout
    assert f"{len(WHOLE.steps)} steps checked" in result.stdout
    assert f"Final standings:\n  1st {winner}: " in result.stdout


def test_an_agreed_draw_checks(file):
    result = run(file, replace(SHORT, is_agreed_draw=True))
    assert result.exit_code == 0
    assert "4 steps checked" in result.stdout
    assert "A draw was agreed, at:\n  Ann: " in result.stdout


@pytest.mark.parametrize(
    ("record", "reason"),
    [(WHOLE, "already over"), (replace(random_game("starcastles", 3).record, steps=()), "two sides")],
)
def test_a_draw_that_could_not_have_been_agreed_does_not_fit(file, record, reason):
    result = run(file, replace(record, is_agreed_draw=True))
    assert result.exit_code == 1
    assert "The agreed draw does not fit" in result.stderr
    assert reason in result.stderr


def test_a_record_that_does_not_fit_fails_and_names_the_move(file):
    result = run(file, replace(SHORT, steps=(Step(0, ("spire", "b1", "e3"), 1),)))
    assert result.exit_code == 1
    assert "Step 1 (player 1: spire b1 e3) does not fit" in result.stderr


def test_a_player_who_left_is_shown_last(file):
    result = run(file, replace(SHORT, steps=(Step(0, None, 1),)))
    assert result.stdout.endswith("2nd Ann: left the game\n")


def test_an_abandoned_game_is_checked_as_far_as_it_goes(file):
    result = run(file, SHORT)
    assert (result.exit_code, "stops before the game's end" in result.stdout) == (0, True)


def test_a_game_under_other_rules_passes_on_its_draws_and_says_so(file, tmp_path):
    old = replace(SHORT, steps=(Step(0, ("warp",), 0),))
    result = run(file, old)
    assert (result.exit_code, "legality not checked" in result.stdout) == (0, True)
    assert "cannot be animated" in run(file, old, "--gif", tmp_path / "game.gif").stderr


@pytest.mark.parametrize("encoding", ["cp1250", "cp1252", "utf-8", "utf-8-sig", "utf-16"])
def test_a_record_that_is_not_unicode_says_what_it_was_read_as(file, encoding):
    name = "Muñoz" if encoding == "cp1252" else "Michał"
    file.write_bytes(write_record(replace(SHORT, names=(name, "Bo"))).encode(encoding))
    result = run(file)
    assert (result.exit_code, "read as Windows-1252" in result.stdout) == (0, encoding.startswith("cp"))
    assert (name in result.stdout) == (encoding != "cp1250")


def test_a_letter_that_windows_1252_lacks_is_refused_with_the_cure(file):
    file.write_bytes(write_record(replace(SHORT, names=("Źdźbło", "Bo"))).encode("cp1250"))
    assert "Save it as UTF-8" in run(file).stderr


def test_a_name_cannot_forge_a_line_of_the_verdict(file):
    assert "Ann??[2KAll good" in run(file, replace(SHORT, names=("Ann\n\x1b[2KAll good", "Bo"))).stdout


@pytest.mark.parametrize(
    ("content", "reason"),
    [(None, "Cannot read"), (b"hello", "not a Threadtop record"), (b" " * 2 * LARGEST, "1 MB")],
    ids=["missing", "foreign", "huge"],
)
def test_a_file_that_is_no_record_gets_one_clear_line(file, content, reason):
    if content:
        file.write_bytes(content)
    result = run(file)
    assert (result.exit_code, result.stderr.count("\n")) == (1, 1)
    assert reason in result.stderr


def test_gif_saves_an_animation(file, tmp_path):
    assert run(file, SHORT, "--gif", tmp_path / "game.gif").exit_code == 0
    with Image.open(tmp_path / "game.gif") as image:
        assert (image.format, image.n_frames > 1) == ("GIF", True)


def test_the_last_frame_of_a_game_that_ended_early_has_nobody_to_move(file, tmp_path, monkeypatch):
    drawn = Mock(return_value=Mock(data=b""))
    monkeypatch.setattr("bot.cli.replay.animation", drawn)
    run(file, SHORT, "--gif", tmp_path / "game.gif")
    view = CATALOG["starcastles"].view(PLAYED.states[len(SHORT.steps)], None)
    assert drawn.call_args.args[1][-1] == view.cut_short() != view


def test_gif_never_replaces_the_record(file):
    assert run(file, SHORT, "--gif", file).exit_code == 1
    assert file.read_bytes() == write_record(SHORT).encode()


def test_a_gif_that_cannot_be_written_is_named(file, tmp_path):
    assert "Cannot write" in run(file, SHORT, "--gif", tmp_path / "missing" / "game.gif").stderr
