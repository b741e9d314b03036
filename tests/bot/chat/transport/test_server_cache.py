"""What the bot remembers of a server after a start is little, and still says who may see a channel."""

import discord


async def test_it_keeps_who_may_see_a_text_channel_and_its_own_threads(club):
    ann, _ = await club.start_game("Ann", "Bo")
    ours, hidden = club.thread, club.guild.create_text_channel("secrets")
    theirs, voice = club.open_thread(ann), club.guild.create_voice_channel("lounge")
    club.deny("view_channel", channel=hidden, person=ann)
    await club.restart()
    server = club.bot.get_guild(club.guild.id)
    member = await server.fetch_member(ann.id)
    assert server.get_channel(club.channel.id).permissions_for(member).view_channel
    assert not server.get_channel(hidden.id).permissions_for(member).view_channel
    assert isinstance(server.get_thread(ours.id), discord.Thread)
    assert server.get_thread(theirs.id) is server.get_channel(voice.id) is None
    assert server.name == "Game Night"


async def test_a_game_can_be_started_in_a_thread_that_is_not_remembered(club):
    ann, bo = club.people("Ann", "Bo")
    thread = club.open_thread(ann)
    await club.restart()
    lobby = await club.lobby(ann, channel=thread)
    await bo.click(lobby, label="Join")
    assert (await club.game(thread)).table.place.in_place
