import pytest
from click.testing import CliRunner

from bot.cli.main import main
from bot.cli.shard_ranges import read_shards
from bot.model.shards import Shards


@pytest.mark.parametrize("typed", ["0-3/8", " 0 - 3 / 8 ", "0–3/8", "0..3/8", "0,1,2-3/8", "3,0-2,1/8"])
def test_a_range_is_read_as_people_type_it(typed):
    assert read_shards(None, None, typed) == Shards(frozenset({0, 1, 2, 3}), 8)


@pytest.mark.parametrize(
    ("typed", "advice"),
    [
        *((typed, "such as 0-3/8") for typed in ("", "0-3", "/8", "0-/8", "a/8", "0,/8", "-1/8", "0/8/2")),
        ("1-8/8", "the last of 8 is 7"),
        ("3-0/8", "lower shard first: 0-3"),
        ("0/0", "from 1 to 4096"),
        ("0/5000", "from 1 to 4096"),
    ],
)
def test_a_bad_one_says_what_to_give(typed, advice):
    result = CliRunner().invoke(main, ["run", f"--shards={typed}"])
    assert (result.exit_code, advice in result.output) == (2, True), result.output
