"""Places where a table cannot be, and lobbies that lose their message, their host or their thread."""

import pytest

from bot.chat.transport.permissions import invite_link
from bot.words.names import seat_names
from tests.bot.club import answer, labels, select_id, words


async def test_in_a_private_thread_play_says_how_to_add_the_bot(club):
    ann = club.person("Ann")
    thread = club.open_thread(ann, private=True)
    assert f"Mention {club.bot.user.mention}" in answer(await ann.slash(thread, "play", game="starcastles"))
    assert "no table" in answer(await ann.slash(club.channel, "games"))
    club.mention_bot(thread)
    await club.lobby(ann, channel=thread, practice=True)
    assert club.pings(thread) == ["Ann"]


async def test_reopen_does_not_move_a_game_to_a_private_thread_without_the_bot(club):
    first, _ = await club.start_game("Ann", "Bo")
    club.delete(club.thread)
    await club.settle()
    assert "Mention" in answer(await first.slash(club.open_thread(first, private=True), "table reopen"))
    assert "its thread was deleted" in answer(await first.slash(club.channel, "games"))


async def test_without_the_bot_play_gives_the_invite_link(club):
    ann = club.person("Ann")
    club.keep_only_commands()
    await club.settle()
    told = answer(await ann.slash(club.channel, "play", game="starcastles"))
    assert invite_link(club.bot.application_id) in told


async def test_a_table_whose_thread_another_has_taken_gets_a_new_one(club):
    ann, bo = club.people("Ann", "Bo")
    lobby = await club.lobby(ann, settings={"size": "2"})
    taken = club.open_thread(bo, on=lobby)
    await club.lobby(bo, channel=taken, practice=True)
    await club.person("Cy").click(lobby, label="Join")
    assert "has moved" in lobby.content
    assert "are seated" in club.last_post().content
    assert (club.thread_members(taken), club.thread_members(club.thread)) == (["Bo"], ["Ann", "Cy"])
    for thread in (taken, club.thread):
        await club.take_turn(thread)
        assert " moved " in club.last_post(thread).content


async def test_a_deleted_lobby_gives_up_its_thread_and_its_place_under_the_cap(club):
    ann, bo, boss = *club.people("Ann", "Bo"), club.person("Boss", admin=True)
    await boss.slash(club.channel, "server cap", tables=1)
    thread = club.open_thread(ann)
    club.delete_message(await club.lobby(ann))
    club.delete_message(await club.lobby(ann, channel=thread))
    club.delete_message(await club.lobby(bo, channel=thread))
    lobby = await club.lobby(ann)
    await bo.click(lobby, label="Join")
    assert "Ann (host), Bo" in words(lobby)


async def test_a_lobby_closes_when_an_edit_finds_it_deleted(club):
    ann = club.person("Ann")
    lobby = await club.lobby(ann)
    panel = (await ann.click(lobby, label="Settings")).response
    club.delete_message(lobby)
    await club.press(ann, panel, select_id(panel, "Pace"), ["live"])
    assert await club.bot.manager.games_of(ann.id, club.guild.id) == []


async def test_the_next_player_hosts_when_the_host_has_left_the_server(club):
    ann, bo, cy = club.people("Ann", "Bo", "Cy")
    lobby = await club.lobby(ann)
    await bo.click(lobby, label="Join")
    await cy.click(lobby, label="Join")
    club.leave(ann)
    assert "Only the host, Bo" in answer(await cy.click(lobby, label="Start"))
    assert "Bo (host), Cy" in words(lobby)
    await bo.click(lobby, label="Start")
    assert sorted(seat_names(await club.game())) == ["Bo", "Cy"]


async def test_nobody_is_seated_with_only_a_host_who_has_left_the_server(club):
    ann, bo = club.people("Ann", "Bo")
    lobby = await club.lobby(ann, settings={"size": "2"})
    club.leave(ann)
    assert "has closed" in answer(await bo.click(lobby, label="Join"))
    assert not labels(lobby)


async def test_a_player_who_cannot_write_in_threads_is_told_on_sitting_down(club):
    ann, bo, cy = club.people("Ann", "Bo", "Cy")
    club.deny("send_messages_in_threads", person=ann)
    club.deny("send_messages_in_threads", person=bo)
    opened = await ann.slash(club.channel, "play", game="starcastles")
    assert "Send Messages in Threads" in answer(opened)
    assert "Send Messages in Threads" in answer(await bo.click(opened.response, label="Join"))
    joined = await cy.click(opened.response, label="Join")
    assert (joined.deferred, joined.followups) == (True, [])
    assert "Ann (host), Bo, Cy" in words(opened.response)


@pytest.mark.parametrize("way_out", ["Cancel", "Decline or leave", "resign"])
async def test_one_person_cannot_fill_a_channel_with_tables_that_they_close(club, way_out):
    ann, bo = club.people("Ann", "Bo")
    for _ in range(5):
        if way_out == "resign":
            await club.lobby(ann, practice=True)
            await club.resign(ann)
        elif way_out == "Cancel":
            await club.cancel(ann, await club.lobby(ann, invite=bo))
        else:
            await ann.click(await club.lobby(ann, invite=bo), label=way_out)
    assert "15 minutes" in answer(await ann.slash(club.channel, "play", game="starcastles"))
    await club.lobby(bo)
    await club.advance(901)
    await club.lobby(ann)


@pytest.mark.parametrize("command", ["games", "tables"])
async def test_a_deleted_lobby_is_not_listed(club, command):
    ann = club.person("Ann")
    kept, deleted = await club.lobby(ann), await club.lobby(ann)
    club.delete_message(deleted)
    listed = answer(await ann.slash(club.channel, command))
    assert (str(kept.id) in listed, str(deleted.id) in listed) == (True, False)
