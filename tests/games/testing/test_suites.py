"""The shipped suites pass a sound game of any size, and say what to mend in a faulty one."""

import inspect
from itertools import product

import pytest

from games.core.rules import languages_of
from games.testing import RulesContract
from render.testing import PicturesContract, assert_translatable
from tests.support.catalogs import give_catalog
from tests.support.packages import DOOMED

PEEKING = """
class Peeked(Event, frozen=True):
    count: int

class Peeking(LastStone):
    event_types = (Took, Left, Peeked)

    def apply(self, state, move, chance):
        after, events = super().apply(state, move, chance)
        seen = chance.below(4)
        return replace(after, last_taken=seen), [*events, Peeked(seen, audience=(state.seat,))]

    def describe(self, event, names):
        return "Peeked."

RULES = Peeking()
"""
QUIZZED = """
from games import Answer, Question, Quiz

class Sums(Quiz):
    title, mistakes = "Sums", {"slip": "A slip"}

    def questions(self, chance):
        return [Question("2 + 2?", (Answer("4", "Yes."), Answer("5", "No.", MISTAKES)))] * 5

type(RULES).quiz = Sums()
"""
MISLABELLED = """
from games import Choice, Prompt

def prompt(view, path, names):
    choices = [Choice(move, f"take {4 - int(move[1])}") for move in RULES.moves(view.state)]
    return Prompt(path, "How many?", () if path else tuple(choices))

RULES.prompt = prompt
"""
CARELESS = "RULES.why_not = lambda view, words: str(int(words[1]))"


def failures(contract, game):
    """Each test needs a game id of its own, since sample games are kept by id."""
    suite, found = type("Suite", (contract,), {"game": game})(), []
    for name, test in inspect.getmembers(suite, inspect.ismethod):
        if name.startswith("test_"):
            values = {"players": suite.table_sizes(), "language": languages_of(suite.rules)}
            for arguments in product(*(values[each] for each in inspect.signature(test).parameters)):
                try:
                    test(*arguments)
                except (AssertionError, pytest.fail.Exception) as failure:
                    found.append(str(failure))
    return "\n".join(found)


def test_a_game_that_is_played_alone_or_lost_together_passes(site):
    site.install("doomed", **DOOMED)
    assert failures(RulesContract, "doomed") == ""
    assert failures(PicturesContract, "doomed") == ""


@pytest.mark.parametrize(
    ("game", "code", "advice"),
    [
        ("peeking", PEEKING, "hide that in `view`"),
        ("unshuffled", QUIZZED + "MISTAKES = ('slip',)", "shuffle them"),
        ("all-right", QUIZZED + "MISTAKES = ()", "but one need `mistakes`"),
        ("mislabelled", MISLABELLED, "must mean only"),
        ("careless", CARELESS, "`why_not` must cope with"),
        ("rated-loss", DOOMED["rules"] + "RULES.rated = True", "set `rated = False`"),
        ("mute", "RULES.describe = lambda event, names: ''", "`describe` must tell"),
        ("sly", "RULES.secrets = lambda view: 'An ace.'", "`with_other_secrets`"),
        (
            "amnesiac",
            "RULES.imagine = lambda view, chance: replace(view.state, turns=0)",
            "`imagine` must keep",
        ),
    ],
)
def test_a_fault_in_the_rules_is_named(site, game, code, advice):
    site.install(game, rules=code)
    assert advice in failures(RulesContract, game)


def test_a_picture_that_is_too_tall_is_named(site):
    site.install("tall", artist="HEIGHT = 1400")
    suite = type("Suite", (PicturesContract,), {"game": "tall"})()
    with pytest.raises(pytest.fail.Exception, match=r"'board'.*as tall as it is wide"):
        suite.test_it_is_legible_as_discord_shows_it_with_the_most_players_and_longest_names()


def test_unmarked_text_is_named(site):
    site.install("english", rules="RULES.standing = lambda view, seat: 'some stones'")
    with pytest.raises(AssertionError, match="some stones"):
        assert_translatable("english")


def test_a_game_that_is_not_installed_is_named():
    with pytest.raises(pytest.fail.Exception, match=r"Install the package .* 'absent'"):
        type("Suite", (RulesContract,), {"game": "absent"})().table_sizes()


def test_a_translation_that_does_not_fit_is_named(monkeypatch):
    give_catalog(monkeypatch, "sv", {"End turn": "x" * 81, "fly": "x" * 100})
    suite = type("Suite", (RulesContract,), {"game": "allstars"})()
    with pytest.raises(AssertionError, match="needs labels of 1 to 80"):
        suite.test_its_translated_questions_and_events_fit("sv")
    with pytest.raises(AssertionError, match="100 characters of a suggestion"):
        suite.test_a_move_reads_as_itself_in_its_translated_spelling("sv")


def test_a_refusal_that_asks_for_an_english_word_is_named(monkeypatch):
    suite = type("Suite", (RulesContract,), {"game": "allstars"})()
    monkeypatch.setattr(type(suite.rules), "why_not", lambda rules, view, words: "Wpisz „helium”.")
    with pytest.raises(AssertionError, match="must give 'helium' as it is in `spellings`"):
        suite.test_its_translated_refusals_ask_for_no_english("pl")
