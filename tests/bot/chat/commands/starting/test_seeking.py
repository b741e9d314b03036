"""Finding people: /seek, invitations and private games."""

from datetime import timedelta

import pytest

from tests.bot.chat.commands.settings.test_privacy import erase, traces
from tests.bot.club import answer, custom_id, labels, words


async def seek(club, person, game="starcastles", channel=None, **options):
    return await person.slash(channel or club.channel, "seek", game=game, **options)


async def test_two_seekers_of_a_game_start_it_at_once_even_across_a_restart(club):
    ann, bo, cy, dee = club.people("Ann", "Bo", "Cy", "Dee")
    for person, game in ((ann, "starcastles"), (ann, "starcastles"), (cy, "tristar")):
        assert "on the list" in answer(await seek(club, person, game))
    assert not club.posts(club.channel)
    await club.restart()
    assert "You both have a seat" in answer(await seek(club, bo))
    [lobby] = club.posts(club.channel)
    assert club.pinged(lobby) == ["Ann"]
    assert set((await club.game()).people) == {ann.id, bo.id}
    assert "your turn" in club.last_post().content
    assert "on the list" in answer(await seek(club, dee))


async def test_a_seeker_is_seated_at_an_open_lobby_before_a_new_one_is_made(club):
    ann, bo, cy, dee = club.people("Ann", "Bo", "Cy", "Dee")
    hidden = club.guild.create_text_channel("hidden")
    await seek(club, ann)
    await club.lobby(dee, invite=cy, invite_only=True)
    club.delete_message(await club.lobby(dee, channel=hidden))
    lobby = await club.lobby(cy)
    assert "you now have a seat" in answer(await seek(club, bo))
    assert "Cy (host), Bo" in words(lobby)
    await bo.click(lobby, label="Leave")
    assert "You both have a seat" in answer(await seek(club, bo))
    assert set((await club.game()).people) == {ann.id, bo.id}


async def test_tables_shows_what_is_sought_and_a_button_takes_it_up(club):
    ann, bo, cy = club.people("Ann", "Bo", "Cy")
    await seek(club, ann)
    await seek(club, bo, "tristar")
    await seek(club, cy, "dungeon")
    await cy.slash(club.channel, "away", until="2 days")
    listing = (await bo.slash(club.channel, "tables")).response
    assert "Ann is looking for a game of **StarCastles**" in words(listing)
    assert "Cy" not in words(listing)
    assert labels(listing) == ["Play StarCastles"]
    await bo.click(listing, label="Play StarCastles")
    assert set((await club.game()).people) == {ann.id, bo.id}
    assert "Ann is looking" not in answer(await cy.slash(club.channel, "tables"))


@pytest.mark.parametrize("how", ["button", "option", "time", "left", "blind", "away", "full", "joined"])
async def test_a_seeker_who_cannot_or_need_not_come_is_not_seated(club, how):
    ann, bo = club.people("Ann", "Bo")
    listed = (await seek(club, ann)).response
    match how:
        case "button":
            await ann.click(listed, label="Stop looking")
        case "option":
            await seek(club, ann, stop=True)
        case "time":
            await club.advance(timedelta(days=3, seconds=1))
        case "left":
            club.leave(ann)
        case "blind":
            club.deny("view_channel", person=ann)
        case "away":
            await ann.slash(club.channel, "away", until="2 days")
        case "full":
            await club.person("Fay", admin=True).slash(club.channel, "server cap", tables=1)
            await club.lobby(ann, "tristar")
        case "joined":
            lobby = await club.lobby(club.person("Cy"), settings={"size": "2"})
            await ann.click(lobby, label="Join")
    await club.settle()
    assert "on the list" in answer(await seek(club, bo))


async def test_only_a_new_open_lobby_pings_its_game_s_seekers_and_only_once(club):
    ann, bo, cy = club.people("Ann", "Bo", "Cy")
    club.allow("create_private_threads")
    await seek(club, ann)
    for options in (
        {"game": "tristar"},
        {"practice": True},
        {"invite": cy, "invite_only": True},
        {"private": True},
    ):
        assert "Ann" not in club.pinged(await club.lobby(bo, **options))
    lobby = await club.lobby(bo)
    await cy.click(lobby, label="Join")
    await club.cancel(bo, lobby)
    await club.lobby(bo)
    assert club.pinged(lobby) == ["Ann"]
    assert club.pings(club.channel).count("Ann") == 1


async def test_an_invitation_holds_its_seat_for_a_day(club):
    ann, bo, cy = club.people("Ann", "Bo", "Cy")
    lobby = await club.lobby(ann, invite=bo, settings={"size": "2"})
    assert "1 seat is held" in words(lobby)
    assert "1 seat held for a guest" in answer(await cy.slash(club.channel, "tables"))
    assert "up to 24 more hours" in answer(await cy.click(lobby, label="Join"))
    await club.advance(timedelta(days=1, seconds=1))
    await cy.click(lobby, label="Join")
    assert set((await club.game()).people) == {ann.id, cy.id}


@pytest.mark.parametrize("presses", [["Decline or leave"], ["Join", "Leave"]])
async def test_a_guest_who_is_not_coming_frees_their_seat(club, presses):
    ann, bo, cy, dee = club.people("Ann", "Bo", "Cy", "Dee")
    lobby = await club.lobby(ann, invite=bo, settings={"size": "3"})
    assert "no seat" in answer(await cy.click(lobby, label="Decline or leave"))
    for label in presses:
        await bo.click(lobby, label=label)
    assert "**Not coming:** Bo" in words(lobby)
    assert "Decline or leave" not in labels(lobby)
    for person in (cy, dee):
        await person.click(lobby, label="Join")
    assert set((await club.game()).table.names) == {ann.id, cy.id, dee.id}


async def test_twelve_rounds_of_play_and_cancel_ping_each_guest_once(club):
    ann, bo, cy, dee = club.people("Ann", "Bo", "Cy", "Dee")
    pinged = []
    for number in range(12):
        result = await ann.slash(club.channel, "play", game="dungeon", invite=bo, invite2=cy, invite3=dee)
        pinged += club.pinged(result.response)
        assert bool(number) == any("not pinged" in each.content for each in result.followups)
        await club.cancel(ann, result.response)
        await club.advance(timedelta(minutes=4))
    assert sorted(pinged) == ["Bo", "Cy", "Dee"]


async def test_a_host_pings_again_at_once_after_a_yes_in_a_day_after_silence_and_in_a_week_after_a_no(club):
    ann, bo, cy, dee = club.people("Ann", "Bo", "Cy", "Dee")

    async def invite():
        return await club.lobby(ann, "dungeon", invite=bo, invite2=cy, invite3=dee)

    lobby = await invite()
    await bo.click(lobby, label="Join")
    await dee.click(lobby, label="Decline or leave")
    assert club.pinged(await invite()) == ["Bo"]
    await club.advance(timedelta(days=1, seconds=1))
    assert club.pinged(await invite()) == ["Bo", "Cy"]
    await club.advance(timedelta(days=6))
    assert club.pinged(await invite()) == ["Bo", "Cy", "Dee"]


async def test_neither_many_hosts_nor_one_who_erases_themselves_can_pester(club):
    bo, zelda, pinged = *club.people("Bo", "Zelda Q"), []
    for host in [zelda] * 3 + club.people("Ann", "Cy", "Dee", "Eli"):
        pinged += club.pinged(await club.lobby(host, invite=bo))
        if host is zelda:
            await erase(club, zelda)
    assert pinged == ["Bo"] * 5


async def test_erasure_covers_seeks_and_invitations(club):
    zelda, ann, bo = club.people("Zelda Q", "Ann", "Bo")
    await seek(club, zelda)
    called = await club.lobby(ann)
    await zelda.click(await club.lobby(bo, "tristar", invite=zelda), label="Decline or leave")
    await club.lobby(bo, "dungeon", invite=zelda)
    await bo.slash(club.channel, "table remove", player=zelda)
    await club.lobby(zelda, "dungeon", invite=ann)
    await erase(club, zelda)
    assert traces(club, zelda) == []
    assert zelda.mention not in called.content


async def test_a_lapsed_seek_is_deleted(club):
    await seek(club, club.person("Ann"))
    await club.advance(timedelta(days=3, hours=2))
    assert not await club.bot.manager.reader.run("SELECT * FROM seeks")


async def start_privately(club):
    club.allow("create_private_threads")
    ann, bo = club.people("Ann", "Bo")
    lobby = await club.lobby(ann, private=True)
    await bo.click(lobby, label="Join")
    await ann.click(lobby, label="Start")
    return ann, lobby


async def test_a_private_game_stays_private_when_reopened_ended_and_played_again(club):
    ann, lobby = await start_privately(club)
    assert club.thread_facts(club.thread)[0]
    assert club.thread_members(club.thread) == ["Ann", "Bo"]
    await club.take_turn()
    cy = club.person("Cy")
    assert "no open table" in answer(await cy.slash(club.channel, "tables"))
    assert "somewhere else" in answer(await club.press(cy, lobby, custom_id(club.last_post(), "Recap")))
    assert "under way" in answer(await club.person("Fay", admin=True).slash(club.channel, "tables"))
    club.delete(club.thread)
    await club.settle()
    await ann.slash(club.channel, "table reopen")
    assert club.thread_facts(club.thread)[0]
    await club.resign(ann)
    lobby = club.posts(club.channel)[-1]
    assert words(lobby) == "This private game of **StarCastles** is over."
    await ann.click(lobby, label="Rematch")
    await club.person("Bo").click(club.posts(club.channel)[-1], label="Join")
    assert [club.thread_facts(thread)[0] for thread in club.channel.threads] == [True, True]


async def test_a_lost_reply_makes_no_second_private_thread(club):
    club.faults.lose_reply(f"POST /channels/{club.channel.id}/threads")
    await start_privately(club)
    await club.advance(60)
    assert len(club.channel.threads) == 1
    assert "Play" in labels(club.last_post())


async def test_a_server_without_private_threads_is_told_how_and_loses_nothing_else(club):
    ann = club.person("Ann")
    told = answer(await ann.slash(club.channel, "play", game="starcastles", private=True))
    assert "Create Private Threads" in told
    assert "oauth2/authorize" in told
    assert not club.posts(club.channel)
    await club.start_game("Ann", "Bo")
    assert not club.thread_facts(club.thread)[0]
    public = club.open_thread(ann)
    assert "text channel" in answer(await ann.slash(public, "play", game="starcastles", private=True))
