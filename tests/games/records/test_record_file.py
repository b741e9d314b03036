"""Records as files."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from games import CATALOG
from games.core.chance import fingerprint
from games.core.steps import Opening, Step
from games.records.record import Record
from games.records.record_file import LARGEST, BadRecord, read_record, write_record
from games.testing.samples import random_game

RECORD = Record(
    Opening("starcastles", 2, {"launch": "on"}, 1, ((24, 7),)),
    b"seed",
    ("Zoë  Ann", "Bo"),
    (
        Step(0, ("spire", "b1", "c3"), 1, ((6, 0), (6, 5)), ({"event": "Moved", "Note": "a | b"},)),
        Step(1, None, 2),
    ),
)
TEXT = f"""Threadtop record 1
game: starcastles
rules: 1
seed: 73656564
fingerprint: {fingerprint(b"seed")}
option launch: on
player 1: "Zoë  Ann"
player 2: "Bo"
set-up: draws 7/24

1. player 1: spire b1 c3 | rules 1 | draws 0/6 5/6 | [{{"event":"Moved","Note":"a | b"}}]
2. player 2 leaves | rules 2 | no draws | []

end
"""
quick = settings(max_examples=150, derandomize=True, database=None, deadline=None)


def test_the_format_is_pinned():
    assert write_record(RECORD) == TEXT


def test_an_agreed_draw_is_a_closing_line_in_format_2():
    drawn = replace(RECORD, is_agreed_draw=True)
    text = TEXT.replace("record 1", "record 2").replace("\nend", "\ndraw agreed\nend")
    assert write_record(drawn) == text
    assert read_record(text.replace("draw agreed", " Draw  Agreed ").encode()) == drawn
    with pytest.raises(BadRecord, match="cut short"):
        read_record(text.removesuffix("end\n").encode())
    with pytest.raises(BadRecord, match=r"Line 15 .* “end”"):
        read_record(text.replace("\nend", "\n3. player 1 leaves | rules 1 | no draws | []\nend").encode())


@pytest.mark.parametrize("game", CATALOG)
def test_a_whole_game_reads_back_as_written(game):
    record = random_game(game, 2).record
    assert read_record(write_record(record).encode()) == record


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r", " \t\n\n \xa0"])
def test_it_reads_the_same_however_it_was_saved(encoding, line_end):
    assert read_record(TEXT.replace("\n", line_end).encode(encoding)) == RECORD


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "utf-16-be", "utf-32", "utf-32-le", "cp1252"])
@pytest.mark.parametrize("name", ["Muñoz", "Søren", "Žofie", "José\u2019s €", "¡¿§±÷", "coding: cp1252 é"])
def test_a_name_keeps_its_letters_in_every_encoding(encoding, name):
    record = replace(RECORD, names=(name, "Bo"))
    assert read_record(write_record(record).encode(encoding)) == record


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le"])
@pytest.mark.parametrize("name", ["\uaaf7", "\x80\x9f", "🎲\ue000" * 30, "Łukasz李雷Дима"])
def test_a_name_that_looks_like_noise_does_not_change_the_encoding(encoding, name):
    record = replace(RECORD, names=(name, "Bo"))
    assert read_record(write_record(record).encode(encoding)) == record


def test_stray_spaces_and_capitals_do_not_matter():
    untidy = TEXT.replace(": ", " :\t ").replace("spire b1", "Spire   B1").replace("0/6", "0 / 6")
    assert read_record(f"\n\n  {untidy.rstrip()}".encode()) == RECORD


@quick
@given(st.text(), st.binary(max_size=40))
def test_any_name_and_seed_survive(name, seed):
    record = replace(RECORD, names=(name, "Bo"), seed=seed)
    assert read_record(write_record(record).encode()) == record


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("record 1", "record 3", "Line 1 .* newer Threadtop"),
        ("\nend", "\ndraw agreed\nend", "Line 14 .* format 1 has no closing line"),
        ("starcastles", "chess", "Line 2 .* no game called chess. It has: starcastles"),
        ("rules: 1", "rules: one", "Line 3 .* like “rules: 1”"),
        ("73656564", "7365656", "Line 4 .* digit"),
        ("73656564", "00" * 1025, "Line 4 .* longer than 1024 bytes"),
        ("73656564", "73656565", "Line 5 .* fingerprint"),
        ("on\nplayer", "on\noption launch: off\nplayer", "Line 7 .* twice"),
        ('"Bo"', '"Bo', "Line 8 .* name is damaged"),
        ('player 2: "', 'player 3: "', "Line 8 .* player 2 should come next"),
        ("7/24", "7/0", "Line 9 .* draws are written"),
        ("5/6", "five", "Line 11 .* draws are written"),
        ("}]", "}", "Line 11 .* events are damaged"),
        ("2. player 2", "3. player 2", "Line 12 .* step 2 should come next"),
        ("2. player 2", "2. player 3", "Line 12 .* no player 3"),
        ("| []", '| [{"a":' + "[" * 100_000, "Line 12 .* events are damaged"),
        ("end\n", "", "cut short after line 12"),
        ("end\n", "end\nThreadtop record 1", "Line 15 comes after the end"),
    ],
    ids=lambda value: value[:20],
)
def test_damage_is_refused_with_its_line(old, new, message):
    with pytest.raises(BadRecord, match=message):
        read_record(TEXT.replace(old, new).encode())


@pytest.mark.parametrize("data", [b"", b"\x89PNG\r\n\x1a\n\0\0", b"\xff\xfe\0", b"hello"])
def test_another_kind_of_file_is_refused(data):
    with pytest.raises(BadRecord, match="not a Threadtop record"):
        read_record(data)


def test_the_limit_is_one_megabyte():
    padded = TEXT.encode().ljust(LARGEST)
    assert read_record(padded) == RECORD
    with pytest.raises(BadRecord, match="1 MB"):
        read_record(padded + b" ")


@quick
@given(st.sampled_from(["utf-8", "utf-16"]), st.integers(0, 800), st.integers(0, 20), st.binary(max_size=6))
def test_a_mangled_record_is_refused_or_reads_as_a_sound_one(encoding, at, cut, noise):
    data = TEXT.encode(encoding)
    try:
        record = read_record(data[:at] + noise + data[at + cut :])
    except BadRecord:
        return
    assert read_record(write_record(record).encode()) == record
