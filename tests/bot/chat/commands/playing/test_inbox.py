"""A person's tables in every server, from anywhere."""

import pytest

from bot.chat.messages.ids import Action, Press
from tests.bot.club import answer, labels, words

MOVE = ("spire", "b1", "c3")


@pytest.fixture
async def abroad(club):
    """Ann, who has a practice game at home, as a member of another server, and its channel."""
    await club.lobby(club.person("Ann"), practice=True)
    guild, channel = club.add_guild("Family")
    return club.person("Ann", guild=guild), channel


async def test_next_game_plays_a_table_of_another_server_in_place(club, abroad):
    ann, channel = abroad
    listing = (await ann.slash(channel, "games")).response
    assert "Game Night" in words(listing)
    await ann.click(listing, label="Next game")
    await club.press_through(ann, listing, MOVE)
    assert (await club.game()).table.seats[0].seen == 1
    assert len(club.requests("GET /guilds/*/members/*")) == 1


async def test_games_works_in_a_dm_and_lists_past_results(club):
    first, second = await club.start_game("Ann", "Bo")
    assert "1 game is waiting" in words((await first.user.slash("games")).response)
    assert "not finished" in words((await first.user.slash("games", finished=True)).response)
    await club.resign(first)
    for person in (first, second):
        assert f"{second.name} wins" in words((await person.user.slash("games", finished=True)).response)


async def test_only_a_player_acts_from_abroad_and_only_to_look_and_play(club, abroad):
    ann, channel = abroad
    table = (await club.game()).table
    listing = (await ann.slash(channel, "games")).response
    for action in (Action.END, Action.COVER, Action.PAUSE):
        assert "own server" in answer(await club.press(ann, listing, Press(action, table.id).encode()))
    boss = club.person("Fay", guild=ann.guild, admin=True)
    theirs = (await boss.slash(channel, "games")).response
    assert "no longer exists" in answer(await club.press(boss, theirs, Press(Action.PLAY, table.id).encode()))


async def test_nothing_is_shown_to_someone_who_has_left_the_tables_server(club, abroad):
    ann, channel = abroad
    panel = (await ann.slash(channel, "games")).response
    await ann.click(panel, label="Next game")
    club.leave(club.person("Ann"))
    await club.advance(301)
    assert "no longer exists" in answer(await club.step_towards(ann, panel, MOVE))
    assert "You have no table" in answer(await ann.slash(channel, "games"))


async def test_a_turns_dm_has_the_board_the_rival_the_story_and_play(club):
    first, second = await club.start_game("Ann", "Bo")
    await second.slash(club.thread, "settings", dms=True)
    await club.type_move(MOVE)
    [message] = club.posts(second.user.dm_channel)
    assert f"playing with {first.name}" in message.content
    assert "c3" in message.content
    assert message.attachments
    panel = (await second.user.click(message, label="Play")).response
    await club.press_through(second.user, panel, await club.good_move())
    assert "Plan" in labels(panel)
    assert (await club.game()).table.names[second.id] == second.name


@pytest.mark.parametrize("how", ["Resign", "Computer takes over"])
async def test_someone_who_resigned_has_a_place(club, how):
    first, second = await club.start_game("Ann", "Bo")
    await club.resign(first, how)
    if how != "Resign":
        await club.resign(second)
    assert "Your place: 2nd" in words((await first.user.slash("games", finished=True)).response)


async def test_a_lone_games_turn_says_nothing_of_others(club):
    await club.start_game("Ann", "Bo")
    assert "other game" not in answer(await club.type_move(MOVE))


async def test_next_game_takes_the_nearest_deadline_names_it_and_says_when_all_are_done(club):
    ann, rivals = club.person("Ann"), {"relaxed": "Bo", "daily": "Cy", "live": "Dee"}
    for pace, rival in rivals.items():
        first, _ = await club.start_game("Ann", rival, pace=pace)
        if first.id != ann.id:
            await club.take_turn()
        await club.advance(5)
    panel = (await ann.slash(club.channel, "games")).response
    for thread, rival in reversed(list(zip(club.channel.threads, rivals.values(), strict=True))):
        assert "No other game" not in panel.content
        await ann.click(panel, label="Next game")
        assert panel.content.startswith(f"**StarCastles** with {rival}\n")
        move = await club.good_move(thread)
        while "Played" not in panel.content:
            await club.step_towards(ann, panel, move)
            if (await club.game(thread)).table.last > (await club.game(thread)).table.shown:
                move = await club.good_move(thread)
    assert "No other game is waiting for you." in panel.content
