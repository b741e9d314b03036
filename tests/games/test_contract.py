"""Our games keep the contract that is shipped to every author."""

from pathlib import Path

import pytest

from games.catalog import OURS
from games.testing import RulesContract
from tests.games.samples import OurSecrets


class TestStarCastles(OurSecrets, RulesContract):
    game = "starcastles"


class TestDungeon(OurSecrets, RulesContract):
    game = "dungeon"


class TestTriStar(OurSecrets, RulesContract):
    game = "tristar"


class TestAllStars(OurSecrets, RulesContract):
    game = "allstars"


@pytest.mark.parametrize("game", OURS)
def test_its_docs_page_links_to_the_rules_that_players_are_shown(game):
    page = Path(__file__).parents[2] / "docs" / "games" / f"{game}.md"
    assert f"](../../games/{game}/words/rules.md)" in page.read_text(encoding="utf-8")
