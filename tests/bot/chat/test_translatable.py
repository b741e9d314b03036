"""Under the pseudo-language, text that no catalog has seen stays plain English, and is found."""

from datetime import timedelta
from pathlib import Path
from unittest.mock import AsyncMock, patch

import pytest
from babel.messages.extract import extract_from_dir
from PIL import Image

from bot.chat import commands, languages
from bot.chat.commands.registry import COMMANDS
from bot.chat.interactions.request import Request
from bot.chat.messages.ids import Action, decode
from games import CATALOG
from games.allstars.components import STARS
from games.core.language import ENGLISH, PSEUDO, accented
from games.testing.pseudo import unmarked
from render import sheets
from render.catalog import ARTISTS
from tests.bot.chat.pseudo_club import PseudoClub, every_command, offers
from tests.bot.chat.tour import blame_the_first_moves, use_everything
from tests.bot.club import words

SPECTRAL_TYPES = [word for star in STARS.values() for word in star.spectral_type.replace("-", " ").split()]
NOTATION = {"allstars": ["He", "Si", "Fe", "co", "oo", *SPECTRAL_TYPES]}


@pytest.fixture
def used(monkeypatch):
    """Have the bot speak the pseudo-language, and collect the commands and actions that reach it."""
    used = set()

    def of_interaction(interaction):
        if press := decode(interaction.data.get("custom_id", "")):
            used.add(press.action)
        elif interaction.command and interaction.type.name == "application_command":
            used.add(interaction.command)
        return PSEUDO

    monkeypatch.setattr(languages, "of_interaction", of_interaction)
    monkeypatch.setattr(languages, "of_table", lambda table: PSEUDO)
    monkeypatch.setattr(languages, "of_direct_message", lambda profile, table: PSEUDO)
    monkeypatch.setattr(Request, "public_language", AsyncMock(return_value=PSEUDO))
    monkeypatch.setattr(languages, "of_tournament", lambda tournament: PSEUDO)
    monkeypatch.setattr("bot.tables.actions.lobby._new_seed", lambda: b"0" * 32)
    return used


@pytest.fixture
async def club(location, used):
    async with PseudoClub(location) as club:
        yield club
    club.search_threads.shutdown()


@pytest.mark.parametrize("game", CATALOG)
async def test_a_whole_game_has_no_unmarked_text(club, game, monkeypatch):
    # Only alt text can be read here. Each game's own test reads the words on its pictures.
    monkeypatch.setattr(type(ARTISTS[game]), "draw", lambda self, scene: Image.new("RGB", (8, 8)))
    await club.seated("Ann", "Bo", game=game, hints="on")
    mover = await club.mover()
    panel = await club.do(mover, club.last_post(), Action.PLAY)
    await club.do(mover, panel, Action.TEXT)
    await club.first_move(mover, await club.do(mover, club.last_post(), Action.PLAY))
    await club.do(mover, await club.say(mover, "rules"), Action.RULES)
    await mover.autocomplete(club.thread, "board", "sheet", "")
    for sheet in sheets(game):
        await club.say(mover, "board", sheet=sheet.name, text=True)
    await club.say(await club.mover(), "move", move="z99")
    await club.finish()
    await club.say(mover, "board")
    await club.do(mover, club.last_post(), Action.RECAP)
    with patch("bot.workers.reviews.review_in", blame_the_first_moves):
        review = await club.do(mover, club.last_post(), Action.REVIEW)
    await club.do(mover, review, Action.OPINION, "1")
    await club.do(mover, review, Action.REVIEW)
    assert (await club.game()).table.status == "finished"
    club.assert_all_marked(NOTATION.get(game, ()))


async def test_every_command_and_every_kind_of_press_has_no_unmarked_text(club, used):
    await use_everything(club)
    assert {command.qualified_name for command in every_command() if command not in used} == set()
    assert set(Action) - used == set()
    assert club.requests("POST /users/@me/channels"), "no DM was sent"
    club.assert_all_marked(["Europe", "Warsaw", "Poland", "Thu", "UTC", *NOTATION["allstars"]])


async def test_a_ladder_has_no_unmarked_text(club):
    boss, (ann, bo), here = club.person("Fay", admin=True), club.people("Ann", "Bo"), club.channel
    await club.say(boss, "tournament create", here, game="starcastles", format="ladder")
    post = club.last_post(here)
    panel = await club.do(boss, post, Action.ARRANGE)
    while not offers(panel, Action.ARRANGE_ONE, "season"):
        await club.do(boss, panel, Action.ARRANGE)
    await club.do(boss, panel, Action.ARRANGE_ONE, "season", "7")
    await club.do(boss, post, Action.LAUNCH)
    await club.say(boss, "tournament start", here)
    for person in (ann, bo):
        await club.do(person, post, Action.ENTER)
    await club.say(ann, "tables", here)
    await club.advance(timedelta(days=4, hours=1))
    assert offers(club.last_post(here), Action.ENTER), "nobody was told that they are resting"
    await club.do(ann, post, Action.STANDINGS)
    await club.do(ann, post, Action.WITHDRAW)
    for _season in range(2):
        await club.restart(downtime=timedelta(days=7))
        await club.advance(60)
    assert not offers(club.last_post(here), Action.ENTER), "the ladder has not ended"
    club.assert_all_marked()


async def test_a_table_keeps_its_own_language_whoever_presses(club, monkeypatch):
    monkeypatch.setattr(languages, "of_table", lambda table: ENGLISH)
    ann = club.person("Ann")
    assert "Press **Join**" in (await club.lobby(ann)).content
    await club.seated("Ann", "Bo")
    assert not unmarked(words((await club.type_move()).response))
    for post in (*club.posts(club.channel), *club.posts(club.thread)):
        assert accented("e") not in words(post)


def test_the_descriptions_of_commands_and_options_are_marked():
    marked = {found[2] for found in extract_from_dir(Path(commands.__file__).parent)}
    options = [option for command in every_command() for option in command.parameters]
    assert {each.description for each in (*COMMANDS, *every_command(), *options)} - marked == set()
