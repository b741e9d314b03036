"""/tables says which games are stuck."""

import re
from datetime import timedelta

import discord
import pytest

from tests.bot.club import answer


async def test_overdue_paused_and_dormant_tables_are_named_and_come_in_that_order(club):
    fay = club.person("Fay", admin=True)
    await club.start_game("Ann", "Bo", pace="relaxed")
    await club.advance(timedelta(days=31))
    await club.start_game("Ann", "Bo")
    await club.start_game("Ann", "Bo")
    await fay.click((await fay.slash(club.thread, "table pause")).response, label="Pause as a moderator")
    await club.start_game("Ann", "Bo")
    club.delete(club.thread)
    await club.settle()
    late, _other = await club.start_game("Ann", "Bo", pace="live")
    await club.advance(1201)
    await club.lobby(fay)
    listed = answer(await fay.slash(club.channel, "tables"))
    assert "Overdue: 1 · Paused: 2 · Dormant: 1" in listed
    statuses = re.findall(r"\) with [^:]+: (.*)", listed)
    expected = [
        "free seats",
        f"**overdue**, waiting for {late.name}",
        "cannot post",
        "by a moderator",
        "under way",
        "**dormant**",
    ]
    assert all(part in status for part, status in zip(expected, statuses, strict=True))


@pytest.mark.parametrize("how", ["masked", "deleted"])
async def test_the_server_s_moderators_see_the_games_in_a_channel_that_the_bot_has_lost(club, how):
    elsewhere = club.guild.create_text_channel("elsewhere")
    role = club.guild.create_role("Mods", permissions=discord.Permissions(manage_threads=True))
    fay = club.guild.add_member(club.env.create_user("Fay"), roles=[role, club.guild.roles["Members"]])
    await club.start_game("Ann", "Bo")
    if how == "masked":
        club.mask(club.channel)
    else:
        club.delete(club.channel)
    await club.settle()
    assert "1 table to join or watch" in answer(await fay.slash(elsewhere, "tables"))
    assert "no open table" in answer(await club.person("Cy").slash(elsewhere, "tables"))
