"""Walking prompts down to a move."""

import pytest

from games import IllegalMove
from games.core.types import Prompt
from games.core.walk import needs_confirming, walk
from tests.games.core.toy import START, Toy

VIEW = Toy().view(START, 0)


def arrive(path, rules=None):
    place = walk(rules or Toy(), VIEW, tuple(path.split()), ["Ann", "Bo"])
    return " ".join(place.prompt.path), place.back


def test_the_first_question_has_no_way_back():
    assert arrive("") == ("", None)


def test_back_leads_to_the_question_before():
    assert arrive("take") == ("take", ())
    assert arrive("take 2") == ("take 2", ("take",))


def test_questions_with_one_answer_are_skipped_both_ways():
    assert arrive("think") == arrive("think very hard") == ("think very hard", ())


def test_an_only_move_needs_no_question():
    assert arrive("", Toy("take 1")) == ("take 1", None)


@pytest.mark.parametrize("path", ["fly", "take 3", "take 1 more"])
def test_a_path_that_no_choice_leads_to_is_refused(path):
    with pytest.raises(IllegalMove, match="not open to you"):
        arrive(path)


@pytest.mark.parametrize(("move", "asks"), [("roll", True), ("take 1", True), ("think very hard", False)])
def test_only_a_move_that_cannot_be_undone_is_confirmed_unless_the_game_says_otherwise(move, asks):
    path = tuple(move.split())
    assert needs_confirming(Toy(), VIEW, Prompt(path, "")) == asks
    assert needs_confirming(Toy(), VIEW, Prompt(path, "", confirm=not asks)) != asks
