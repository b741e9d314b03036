"""In each language that is shipped, everything is played with no English left, and fits Discord uncut."""

import discord
import pytest
from PIL import Image

from bot.chat.command_sync import payloads
from bot.chat.messages import screen
from bot.chat.messages.ids import Action
from bot.words import _
from bot.words.languages import nearest, spoken
from games import CATALOG, speaking
from games.catalog import OURS
from games.core.spelling import spelled_move
from render.catalog import ARTISTS
from tests.bot.chat.local_club import LocalClub
from tests.bot.chat.pseudo_club import offers
from tests.support.catalogs import watch_look_ups
from tests.support.strict import check_commands

# The same games and commands are played on PostgreSQL in English or the pseudo-language.
pytestmark = pytest.mark.sqlite


@pytest.fixture(params=spoken()[1:])
def language(request):
    return request.param


@pytest.fixture
async def club(location, monkeypatch, language):
    """Nothing is drawn: the pictures' contract sees to that."""
    for game in OURS:
        monkeypatch.setattr(type(ARTISTS[game]), "draw", lambda self, scene: Image.new("RGB", (8, 8)))
    monkeypatch.setattr("bot.tables.actions.lobby._new_seed", lambda: b"0" * 32)
    (missed, english), cut, clip = watch_look_ups(monkeypatch), set(), screen.clip

    def noted_clip(text, limit):
        if (short := clip(text, limit)) != text and limit != screen.EMBED_LIMIT:
            cut.add(f"over {limit}: {text}")
        return short

    monkeypatch.setattr(screen, "clip", noted_clip)
    async with LocalClub(location) as club:
        locale = next(each.value for each in discord.Locale if nearest(each.value) == language)
        club.set_locales(server=locale, everyone=locale)
        yield club
        sent = set(club.everything_sent())
    club.search_threads.shutdown()
    assert not missed
    assert not cut
    sentences = {max(message.split("{")[0], message.split("}")[-1], key=len) for message in english}
    assert not [part for part in sentences if len(part.split()) > 3 and any(part in text for text in sent)]


async def type_to_the_end(club, language):
    while (game := await club.game()).to_act is not None:
        with speaking(language):
            typed = spelled_move(await club.good_move(), game.rules.spellings)
        told = await club.say(await club.mover(), "move", move=typed)
        assert (await club.game()).table.version > game.table.version, told.content


@pytest.mark.parametrize("game", OURS)
async def test_a_whole_game(club, game, language):
    ann, _bo = await club.seated("Ann", "Bo", game=game, hints="on")
    await club.say(await club.mover(), "move", move="z99")
    await club.first_move(
        await club.mover(), await club.do(await club.mover(), club.last_post(), Action.PLAY)
    )
    await type_to_the_end(club, language)
    await club.do(ann, club.last_post(), Action.RECAP)
    await club.say(ann, "board", text=True)
    table = (await club.game()).table
    assert (table.status, table.language) == ("finished", language)


async def test_a_lesson_that_ends_in_a_practice_game(club, language):
    ann, steps = club.person("Ann"), CATALOG["starcastles"].lesson
    panel = await club.say(ann, "learn", club.channel, game="starcastles")
    for number in range(1, len(steps) + 1):
        for label in ("Show me", "Confirm", *(["Next step"] if number < len(steps) else [])):
            with speaking(language):
                translated = _(label)
            await ann.click(panel, label=translated)
    await club.do(ann, panel, Action.PRACTISE)
    assert (await club.game()).table.language == language


async def test_a_tournament(club, language):
    boss, here = club.person("Fay", admin=True), club.channel
    await club.say(boss, "tournament create", here, game="tristar", format="knockout")
    post = club.last_post(here)
    await club.do(boss, post, Action.ARRANGE)
    for person in club.people("Ann", "Bo"):
        await club.do(person, post, Action.ENTER)
    await club.do(boss, post, Action.LAUNCH)
    assert (await club.game()).table.language == language
    await type_to_the_end(club, language)
    await club.say(boss, "tournament results", here)
    assert len(club.pinged(club.last_post(here))) >= 1, "no champion was announced"


async def test_the_commands_and_what_is_said_outside_a_game(club):
    check_commands(await payloads(club.bot.tree))
    ann, here = club.person("Ann", admin=True), club.channel
    for command in ("help", "settings", "games", "tables", "stats", "quiz", "server channels"):
        assert await club.say(ann, command, here)
    await club.do(ann, await club.say(ann, "privacy", here), Action.ERASE)
    for game in OURS:
        settings = await club.do(ann, await club.lobby(ann, game), Action.SETTINGS)
        for _page in range(2 * offers(settings, Action.SETTINGS)):
            await club.do(ann, settings, Action.SETTINGS)
