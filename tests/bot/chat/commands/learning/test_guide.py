from textwrap import wrap

import pytest
from discord.app_commands import Choice

from bot.chat.messages.markdown import escape
from games import CATALOG
from tests.bot.club import answer, controls, labels, words


@pytest.mark.parametrize("game", CATALOG)
async def test_rules_open_on_the_card_and_every_section_is_a_press_away(club, game):
    ann = club.person("Ann")
    page = (await ann.slash(club.channel, "rules", game=game)).response
    assert "The goal" in page.attachments[0].description
    assert escape(CATALOG[game].card.trap) in page.content
    await ann.click(page, label="Full rules")
    read = [page.content]
    while "Next" in labels(page):
        await ann.click(page, label="Next")
        read.append(page.content)
    sections = [content.rpartition("\n-# ")[0] for content in read]
    assert "".join(sections).replace("\n", "") == CATALOG[game].text.replace("\n", "")
    await ann.select(page, ["0"])
    assert page.content == read[0]


async def test_the_rules_are_one_press_from_a_post_and_offered_on_a_first_panel(club):
    first, second = await club.start_game("Ann", "Bo")
    assert "rules" in (await second.click(club.last_post(), label="Rules")).response.attachments[0].filename
    panel = await club.panel(first)
    await first.click(panel, label="How to play")
    await first.click(panel, label="Back to the game")
    assert "Which piece" in panel.content
    await club.take_turn()
    await club.take_turn()
    assert "How to play" not in labels(await club.panel(first))


async def test_rules_with_no_game_ask_which(club):
    ann = club.person("Ann")
    page = (await ann.slash(club.channel, "rules")).response
    await ann.select(page, ["dungeon"])
    assert "Dungeon Crawl" in page.content


async def test_help_fits_a_phone_and_has_every_command_and_game_a_press_away(club):
    ann = club.person("Ann")
    page = (await ann.slash(club.channel, "help")).response
    told = first = words(page)
    assert sum(len(wrap(line, 40)) for line in first.splitlines()) <= 14
    for label in labels(page):
        await ann.click(page, label=label)
        told += words(page)
    await ann.click(page, label="Back")
    assert words(page) == first
    names = [c.qualified_name for c in club.bot.tree.walk_commands() if c.qualified_name != "help"]
    assert [name for name in names if f"/{name}" not in told and not name.startswith("server ")] == []
    assert all(rules.title in told for rules in CATALOG.values())


@pytest.mark.parametrize(("count", "menus"), [(30, [25, 5]), (130, [25] * 5)])
async def test_rules_and_help_hold_more_games_than_a_select_does(club, monkeypatch, count, menus):
    class Clone(type(CATALOG["starcastles"])):
        title = property(lambda self: self.id.title())
        summary = "A long summary. " * 10

    many = {f"game-{n}": type("Numbered", (Clone,), {"id": f"game-{n}"})() for n in range(count)}
    monkeypatch.setattr("bot.chat.commands.learning.guide.CATALOG", many)
    monkeypatch.setattr(
        "bot.chat.commands.learning.guide.GAMES", [Choice(name=game, value=game) for game in many]
    )
    ann = club.person("Ann")
    menu = (await ann.slash(club.channel, "rules")).response
    assert [len(select["options"]) for select in controls(menu)] == menus
    assert ("not listed" in menu.content) == (count > sum(menus))
    told = answer(await ann.click((await ann.slash(club.channel, "help")).response, label="The games"))
    assert all(f"**{rules.title}**" in told for rules in many.values())
