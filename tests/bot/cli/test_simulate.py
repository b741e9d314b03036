"""`threadtop simulate`."""

import json
from collections import Counter

import pytest
from click.testing import CliRunner
from msgspec.structs import replace
from PIL import Image

from bot.cli.simulate import simulate
from games import CATALOG
from games.computer.selfplay import play_out
from games.records.record_file import read_record


def run(arguments, *more, **env):
    return CliRunner().invoke(simulate, [*arguments.split(), *map(str, more)], env=env)


def test_levels_rotate_through_the_seats_of_games_seeded_by_number():
    summary = json.loads(run("starcastles --games 3 --seed 7 --levels easy,random --jobs 1 --json").stdout)
    rules, seatings = CATALOG["starcastles"], (["easy", "random"], ["random", "easy"], ["easy", "random"])
    ends = [play_out(rules, levels, {}, f"7/{k}".encode()).states[-1] for k, levels in enumerate(seatings)]
    assert (summary["games"], summary["finished"]) == (3, 3)
    assert summary["wins_by_level"] == {"easy": 3, "random": 0}
    assert summary["wins_by_seat"] == [2, 1]
    assert summary["mean_turns"] == pytest.approx(sum(map(rules.turn, ends)) / 3)
    assert summary["endings"] == Counter(rules.view(end, None).ending for end in ends)


def test_a_seed_repeats_exactly_on_any_number_of_cores():
    arguments = "starcastles --players 3 --games 5 --levels random --json"
    assert run(arguments, "--jobs", 2).stdout == run(arguments, "--jobs", 1).stdout != ""


@pytest.mark.parametrize(
    ("flags", "castles"),
    [("", "1"), ("--recommended", "1"), ("--no-recommended", "3"), ("--option castles=2", "2")],
)
def test_it_plays_what_a_table_would_unless_told_otherwise(flags, castles):
    summary = json.loads(run(f"starcastles --players 5 --games 1 --levels random --json {flags}").stdout)
    assert summary["options"]["castles"] == castles


@pytest.mark.parametrize(("best", "draws", "wins"), [((5, 5), 1, [0, 0]), ((5, 5, 9), 0, [0.5, 0.5, 0])])
def test_a_shared_win_is_split_and_a_draw_is_no_win(monkeypatch, best, draws, wins):
    def draw(rules, *arguments):
        played = play_out(rules, *arguments)
        return replace(played, states=(replace(played.states[-1], best=best),))

    monkeypatch.setattr("bot.cli.simulate.play_out", draw)
    summary = json.loads(run(f"starcastles --players {len(best)} --games 1 --levels random --json").stdout)
    assert (summary["draws"], summary["wins_by_seat"]) == (draws, wins)
    assert summary["wins_by_level"] == {"random": sum(wins)}


def test_a_game_that_is_cut_off_is_not_counted_as_finished(monkeypatch):
    monkeypatch.setattr("games.computer.selfplay._MOST_STEPS", 4)
    summary = json.loads(run("starcastles --games 1 --json").stdout)
    assert (summary["finished"], summary["wins_by_seat"], summary["endings"]) == (0, [0, 0], {})


def test_the_progress_bar_stays_out_of_the_json():
    result = run("starcastles --games 1 --levels random --json", FORCE_COLOR="1", TERM="xterm")
    assert json.loads(result.stdout)["games"] == 1
    assert "Playing" in result.stderr


def test_the_summary_is_in_words_by_default():
    words = run("StarCastles --games 1 --levels easy,random --option Launch=OFF").stdout
    assert "StarCastles: 1 game for 2 players, seed 1" in words
    assert "launch=off" in words
    assert "easy: 1 (100%), random: 0 (0%)" in words


def test_out_keeps_each_record_and_final_picture(tmp_path):
    out = tmp_path / "new" / "folder"
    run("starcastles --games 2 --levels random --jobs 1 --out", out)
    assert [read_record(file.read_bytes()).seed for file in sorted(out.glob("*.txt"))] == [b"1/0", b"1/1"]
    pictures = [file for file in out.iterdir() if file.suffix != ".txt"]
    assert len(pictures) == 2
    with Image.open(pictures[0]) as image:
        assert image.width > 360


@pytest.mark.parametrize(
    ("arguments", "advice"),
    [
        ("chess", "Choose starcastles"),
        ("starcastles --players 7", "2 to 6 players"),
        ("starcastles --players 0", "2 to 6 players"),
        ("starcastles --games 0", "from 1 to"),
        ("starcastles --jobs 0", "1 or more"),
        ("starcastles --option launch", "NAME=VALUE"),
        ("starcastles --option launch=maybe", "auto, on, off"),
        ("starcastles --option colour=red", "The options are: launch"),
        ("starcastles --levels easy,genius", "no level 'genius'"),
        ("starcastles --levels ,", "Choose from random"),
        pytest.param(f"starcastles --seed {'7' * 1024}", "--seed is too long", id="a long seed"),
    ],
)
def test_bad_input_gets_one_clear_line(arguments, advice):
    result = run(arguments)
    assert (result.exit_code, result.stdout, result.stderr.count("\n")) == (1, "", 1)
    assert advice in result.stderr


def test_a_file_in_the_way_of_out_is_named_and_left_alone(tmp_path):
    (file := tmp_path / "notes").write_bytes(b"mine")
    assert f"Cannot keep the games in {file}" in run("starcastles --out", file).stderr
    assert file.read_bytes() == b"mine"
