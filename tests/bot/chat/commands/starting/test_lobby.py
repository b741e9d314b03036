import asyncio
from datetime import timedelta

import pytest

from bot.chat.messages.ids import Action, Press, decode
from bot.chat.transport.permissions import NEEDED, invite_link
from bot.words.names import seat_names
from games import CATALOG
from games.core.options import Option, Value
from tests.bot.club import answer, custom_id, labels, words


def button_of(lobby, action):
    return Press(action, decode(custom_id(lobby, "Join")).table).encode()


async def test_the_buttons_that_a_lobby_used_to_have_still_work(club):
    ann, bo = club.people("Ann", "Bo")
    lobby = await club.lobby(ann, invite=bo)
    assert len(labels(lobby)) == 5
    assert "no invitation" in answer(await club.press(ann, lobby, button_of(lobby, Action.DECLINE)))
    await club.press(bo, lobby, button_of(lobby, Action.DECLINE))
    await club.press(ann, lobby, button_of(lobby, Action.ADD_COMPUTER))
    assert "**Not coming:** Bo" in words(lobby)
    assert "Ann (host), Computer" in words(lobby)
    await club.press(ann, lobby, button_of(lobby, Action.CANCEL))
    assert "cancelled" in lobby.content


async def test_a_lobby_says_what_the_game_is_and_who_is_in(club):
    ann, bo = club.people("Ann", "Bo")
    lobby = await club.lobby(ann)
    await bo.click(lobby, label="Join")
    assert labels(lobby) == ["Join", "Leave", "Start", "Settings", "Rules"]
    for part in ("Ann (host), Bo", "24 hours a turn", "turns, or", "days", "House rule:** Launch rule"):
        assert part in words(lobby)


async def test_start_opens_a_thread_on_the_lobby_with_the_first_board(club):
    first, _ = await club.start_game("Ann", "Bo")
    [lobby], [post] = club.posts(club.channel), club.posts(club.thread)
    assert club.thread.id == lobby.id
    assert club.thread_members(club.thread) == ["Ann", "Bo"]
    assert "under way" in lobby.content
    assert post.content.splitlines()[0].endswith(f"{first.mention}, your turn in **StarCastles**")
    assert club.pinged(post) == [first.name]
    assert labels(post) == ["Play", "Recap", "Rules"]
    assert post.attachments[0].description


async def test_settings_reach_the_lobby_and_the_game(club):
    ann, bo = club.people("Ann", "Bo")
    lobby = await club.lobby(ann, settings={"launch": "off", "pace": "live"})
    assert "Launch rule:** Off" in words(lobby)
    assert "minutes, with 2 players" in words(lobby)
    await bo.click(lobby, label="Join")
    await ann.click(lobby, label="Start")
    game = await club.game()
    assert any(move[0] == "castle" for move in game.rules.moves(game.state))


async def test_settings_that_do_not_fit_one_message_are_paged(club):
    lobby = await club.lobby(club.person("Ann"), "tristar", settings={"assist": "on", "scenario": "brutal"})
    assert "Brutal" in words(lobby)


@pytest.mark.parametrize("action", [Action.START, Action.SETTINGS, Action.ADD_COMPUTER, Action.CANCEL])
async def test_only_the_host_runs_the_lobby(club, action):
    ann, bo = club.people("Ann", "Bo")
    lobby = await club.lobby(ann)
    await bo.click(lobby, label="Join")
    before = words(lobby)
    assert "Only the host, Ann" in answer(await club.press(bo, lobby, button_of(lobby, action)))
    assert words(lobby) == before


async def test_a_lobby_refuses_what_makes_no_sense(club):
    ann, bo = club.people("Ann", "Bo")
    lobby = await club.lobby(ann)
    assert "at least 2 players" in answer(await ann.click(lobby, label="Start"))
    assert "already have a seat" in answer(await ann.click(lobby, label="Join"))
    assert "Press Join" in answer(await bo.click(lobby, label="Leave"))


async def test_a_full_table_starts_by_itself_and_the_last_seat_goes_to_one_person(club):
    ann, bo, cy = club.people("Ann", "Bo", "Cy")
    lobby = await club.lobby(ann, settings={"size": "2"})
    results = await asyncio.gather(bo.click(lobby, label="Join"), cy.click(lobby, label="Join"))
    [refused] = [result for result in results if result.ephemeral]
    assert "already started" in answer(refused)
    assert len((await club.game()).people) == 2
    assert len(club.posts(club.thread)) == 1


async def test_two_presses_of_start_make_one_game(club):
    ann, bo = club.people("Ann", "Bo")
    lobby = await club.lobby(ann)
    await bo.click(lobby, label="Join")
    await asyncio.gather(ann.click(lobby, label="Start"), ann.click(lobby, label="Start"))
    assert len(club.channel.threads) == len(club.posts(club.thread)) == 1


async def test_the_next_player_hosts_when_the_host_leaves_and_an_empty_lobby_closes(club):
    ann, bo = club.people("Ann", "Bo")
    lobby = await club.lobby(ann)
    await bo.click(lobby, label="Join")
    await ann.click(lobby, label="Leave")
    assert "Bo (host)" in words(lobby)
    await bo.click(lobby, label="Leave")
    assert "cancelled" in lobby.content
    assert not labels(lobby)


async def test_computers_can_be_added_changed_and_removed(club):
    ann = club.person("Ann")
    lobby = await club.lobby(ann)
    await club.host_press(ann, lobby, "Add computer")
    await club.set(ann, lobby, "computers", "random")
    assert "Computer (random)" in words(lobby)
    await club.set(ann, lobby, "computers", "none")
    assert "Players, 1 of 6" in words(lobby)


async def test_an_idle_lobby_expires_and_activity_puts_that_off(club):
    ann, bo = club.people("Ann", "Bo")
    lobby = await club.lobby(ann, settings={"pace": "live"})
    start = custom_id(lobby, "Start")
    await club.advance(timedelta(days=2))
    await bo.click(lobby, label="Join")
    await club.advance(timedelta(days=2))
    assert "Join" in labels(lobby)
    await club.advance(timedelta(days=1, minutes=1))
    assert "closed" in lobby.content
    assert "has closed" in answer(await club.press(ann, lobby, start))


async def test_a_lobby_works_after_a_restart(club):
    ann, bo = club.people("Ann", "Bo")
    lobby = await club.lobby(ann)
    await club.restart()
    await bo.click(lobby, label="Join")
    await ann.click(lobby, label="Start")
    assert len(club.posts(club.thread)) == 1


async def test_practice_starts_at_once_with_the_person_to_move(club):
    await club.lobby(club.person("Ann"), practice=True)
    assert seat_names(await club.game()) == ["Ann", "Computer"]
    assert club.pings() == ["Ann"]


async def test_in_a_thread_the_game_is_played_in_place_one_table_at_a_time(club):
    ann = club.person("Ann")
    thread = club.open_thread(ann)
    await club.lobby(ann, channel=thread, practice=True)
    assert len(club.channel.threads) == 1
    assert "your turn" in club.last_post(thread).content
    assert "unfinished table" in answer(await ann.slash(thread, "play", game="starcastles"))
    await club.resign(ann)
    assert "Join" in labels(await club.lobby(ann, channel=thread))


async def test_invited_players_are_pinged_and_only_they_may_join(club):
    ann, bo, cy, dee = club.people("Ann", "Bo", "Cy", "Dee")
    lobby = await club.lobby(ann, invite=bo, invite2=cy, invite_only=True)
    assert club.pinged(lobby) == ["Bo", "Cy"]
    assert "by invitation" in answer(await dee.click(lobby, label="Join"))
    await bo.click(lobby, label="Join")
    await cy.click(lobby, label="Join")
    assert len((await club.game()).people) == 3
    assert "someone to invite" in answer(
        await ann.slash(club.channel, "play", game="dungeon", invite_only=True)
    )


@pytest.mark.parametrize(
    ("permission", "label"),
    [("create_public_threads", "Create Public Threads"), ("attach_files", "Attach Files")],
)
async def test_a_missing_permission_is_named_and_leaves_no_table(club, permission, label):
    ann = club.person("Ann")
    club.deny(permission)
    assert label in answer(await ann.slash(club.channel, "play", game="starcastles", practice=True))
    assert "no table" in answer(await ann.slash(club.channel, "games"))
    assert not club.posts(club.channel)


async def test_a_lobby_that_cannot_be_posted_leaves_no_table(club):
    ann = club.person("Ann")
    club.faults.refuse("POST /interactions/*", 404, 10062, times=None)
    await ann.slash(club.channel, "play", game="starcastles")
    club.faults.clear()
    assert "no table" in answer(await ann.slash(club.channel, "games"))


async def test_in_a_dm_play_says_where_to_go(club):
    assert "in a server" in answer(await club.person("Ann").user.slash("play", game="starcastles"))


async def test_a_manager_chooses_the_channels_and_the_cap(club):
    ann, boss = club.person("Ann"), club.person("Boss", admin=True)
    other = club.guild.create_text_channel("tabletop")
    await boss.slash(club.channel, "server channels", add=other)
    await boss.slash(club.channel, "server cap", tables=1)
    assert other.mention in answer(await ann.slash(club.channel, "play", game="starcastles"))
    await club.lobby(ann, channel=other)
    assert "1 open table each" in answer(await ann.slash(other, "play", game="starcastles"))
    assert "1 open table each" in answer(await ann.click(await club.lobby(boss, channel=other), label="Join"))
    assert "any channel" in answer(await boss.slash(other, "server channels", anywhere=True))


async def test_the_cap_is_twenty_until_it_is_changed(club):
    ann = club.person("Ann")
    for _ in range(20):
        await club.lobby(ann)
    assert "20 open tables" in answer(await ann.slash(club.channel, "play", game="starcastles"))


async def test_commands_are_synced_only_when_they_change(club, monkeypatch):
    await club.restart()
    assert len(club.requests("PUT /applications/*/commands")) == 1
    monkeypatch.setattr(club.bot.tree.get_command("help"), "description", "Changed")
    await club.restart()
    assert len(club.requests("PUT /applications/*/commands")) == 2


def test_the_invite_asks_for_seven_permissions_and_none_that_manages():
    granted = [name for name, allowed in NEEDED if allowed]
    assert len(granted) == 7
    assert not [name for name in granted if "manage" in name or name == "administrator"]
    assert f"permissions={NEEDED.value}" in invite_link(1)


async def test_a_lobby_outlives_a_release_that_gives_its_game_a_new_option(club, monkeypatch):
    ann, rules = club.person("Ann"), CATALOG["starcastles"]
    lobby = await club.lobby(ann)
    monkeypatch.setattr(
        type(rules), "options", (*rules.options, Option("new", "Novelty", (Value("no", "No", ""),), "no"))
    )
    await club.host_press(ann, lobby, "Add computer")
    assert "Novelty:** No" in words(lobby)


async def test_resigning_frees_a_thread_whose_lobby_message_was_deleted(club):
    ann = club.person("Ann")
    thread = club.open_thread(ann)
    club.delete_message(await club.lobby(ann, channel=thread))
    await ann.slash(thread, "table resign")
    assert "Join" in labels(await club.lobby(ann, channel=thread))
