"""Whose language is spoken. Swedish stands for any: its catalogs here are the pseudo-language's."""

import pytest
from discord import app_commands

from bot.chat.command_sync import payloads
from bot.chat.commands import choices
from bot.chat.messages.ids import Action, decode
from bot.chat.translator import edition
from bot.words import languages
from games.core.language import PSEUDO, accented
from tests.bot.chat.local_club import LocalClub
from tests.bot.club import custom_id, labels, words
from tests.support.catalogs import give_catalog
from tests.support.strict import check_commands
from tests.support.traffic import Refusal

SYNC = "PUT /applications/*/commands"


@pytest.fixture
def entries(monkeypatch):
    """The translations that are not the pseudo-language's."""
    entries, choice = {"spire": "tornspira"}, app_commands.Choice(name="Svenska", value="sv")
    give_catalog(monkeypatch, "sv", entries, rest=PSEUDO)
    monkeypatch.setattr(languages, "compiled_languages", lambda package: ["sv"])
    languages.spoken.cache_clear()
    for offered in (choices.LANGUAGES, choices.LANGUAGES_OR_AUTOMATIC):
        offered.append(choice)
    yield entries
    for offered in (choices.LANGUAGES, choices.LANGUAGES_OR_AUTOMATIC):
        offered.remove(choice)
    languages.spoken.cache_clear()


@pytest.fixture
async def club(location, entries):
    async with LocalClub(location) as club:
        yield club
    club.search_threads.shutdown()


def language_of(message):
    return "sv" if accented("e") in words(message) else "en"


async def test_a_private_answer_follows_discord_unless_settings_say_otherwise(club):
    club.set_locales(Ann="sv-SE", Bo="ja")
    ann, bo, here = *club.people("Ann", "Bo"), club.channel
    assert [language_of(await club.say(each, "games", here)) for each in (ann, bo)] == ["sv", "en"]

    assert "**Language:** English" in words(await club.say(ann, "settings", here, language="en"))
    assert language_of(await club.say(bo, "settings", here, language="sv")) == "sv"
    await club.restart()
    # These are refusals, and a suggestion.
    assert [language_of(await club.say(each, "board", here)) for each in (ann, bo)] == ["en", "sv"]
    [suggestion] = await bo.autocomplete(here, "away", "until", "back")
    assert suggestion["name"] == accented("I am back now")
    assert language_of(await club.say(ann, "settings", here, language="auto")) == "sv"


async def test_what_is_public_takes_the_servers_language(club):
    club.set_locales(server="sv-SE")
    boss, here = club.person("Fay", admin=True), club.channel

    async def begin_everything():
        before = len(club.posts(here))
        await club.lobby(boss)
        await club.say(boss, "quiz", here, everyone=True)
        await club.say(boss, "tournament create", here, game="tristar", format="league")
        return [language_of(post) for post in club.posts(here)[before:]]

    assert await begin_everything() == ["sv"] * 3
    assert "new games: English" in words(await club.say(boss, "server language", here, language="en"))
    assert await begin_everything() == ["en"] * 3
    assert "new games: Svenska" in words(await club.say(boss, "server language", here, language="auto"))


async def test_two_tables_in_two_languages_do_not_mix_and_one_can_change(club):
    ann, _bo = await club.seated("Ann", "Bo")
    english = club.thread
    await club.seated("Cy", "Dee", language="sv")
    swedish = club.thread
    for thread in (english, swedish):
        await club.take_turn(thread)
    assert {language_of(post) for post in club.posts(english)} == {"en"}
    assert {language_of(post) for post in club.posts(swedish)} == {"sv"}

    await club.say(club.person("Cy"), "table language", english, language="sv")
    assert (await club.game(english)).table.language == "en"
    assert "**Svenska**" in words(await club.say(ann, "table language", english, language="sv"))
    await club.take_turn(english)
    assert language_of(club.posts(club.channel)[0]) == language_of(club.last_post(english)) == "sv"
    assert language_of(await club.do(ann, club.last_post(english), Action.PLAY)) == "en"


async def test_a_tournaments_tables_take_its_language(club):
    boss = club.person("Fay", admin=True)
    await club.say(boss, "tournament create", club.channel, game="tristar", format="league")
    post = club.last_post(club.channel)
    await club.press(
        boss, post, f"1:{Action.ARRANGE_ONE}:{decode(custom_id(post, 'Join')).table}:0:language:", ["sv"]
    )
    for person in club.people("Ann", "Bo"):
        await club.do(person, post, Action.ENTER)
    await club.do(boss, post, Action.LAUNCH)
    assert language_of(post) == language_of(club.last_post()) == "sv"


async def test_a_dm_is_in_the_language_that_its_reader_last_used(club):
    ann, here = club.person("Ann"), club.channel
    await club.say(ann, "settings", here, dms=True)
    club.set_locales(Ann="sv-SE")
    await club.say(ann, "games", here)
    await club.lobby(ann, practice=True)
    assert any(text.startswith(accented("It is your turn in")) for text in club.everything_sent())
    assert "Play" in labels(club.last_post())

    await club.say(ann, "settings", here, dms=False)
    assert (await club.bot.manager.profile(ann.id)).discord_language is None


async def test_moves_and_sheets_are_suggested_and_read_in_the_persons_language(club, entries):
    club.set_locales(everyone="sv-SE")
    first, _second = await club.seated("Ann", "Bo")
    suggested = (await first.autocomplete(club.thread, "move", "move", "torn"))[0]
    assert suggested["name"] == suggested["value"].replace("spire", "tornspira") != suggested["value"]
    await club.say(first, "move", move=suggested["name"])
    assert (await club.game()).table.last == 1

    entries["Board"] = "Spelbräde"
    for typed in ("spelbrade", "SPELBRÄDE", "board"):
        assert (await club.say(first, "board", sheet=typed)).attachments


async def test_a_change_to_a_translation_alone_makes_the_commands_sync(club, entries, tmp_path, monkeypatch):
    catalog = tmp_path / "bot/words/locales/sv/messages.mo"
    catalog.parent.mkdir(parents=True)
    catalog.write_text(repr(entries))
    monkeypatch.setattr("bot.chat.translator.files", tmp_path.joinpath)
    await club.restart()
    club.log.clear()
    await club.restart()
    assert not club.requests(SYNC)
    entries["play"] = "spela"
    catalog.write_text(repr(entries))
    await club.restart()
    [second] = club.requests(SYNC)
    play = next(command for command in second.body if command["name"] == "play")
    assert play["name_localizations"] == {"sv-SE": "spela"}
    assert play["options"][0]["name_localizations"] == {"sv-SE": accented("game")}


def test_every_shipped_catalog_counts_towards_a_sync():
    sums = edition()
    assert all(
        sums[f"{package} {language}"] for package in ("bot", "games.dungeon") for language in ("es", "pl")
    )


async def test_translated_commands_are_held_to_discords_rules(club, entries):
    for wrong in (
        {"play": "Spela"},
        {"play": "nytt spel"},
        {"play": "move"},
        {"invite": "gäst", "invite2": "gäst"},
        {"What to play": "x" * 101},
        {"easy": "x" * 101},
    ):
        entries.clear()
        entries.update(wrong)
        with pytest.raises(Refusal):
            check_commands(await payloads(club.bot.tree))
