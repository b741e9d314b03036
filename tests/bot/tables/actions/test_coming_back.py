"""Recap, history, and finding tables."""

import discord

from bot.chat.messages.markdown import escape
from bot.words.names import seat_names
from tests.bot.club import answer, labels


async def test_recap_tells_what_happened_since_your_last_move(club):
    first, second, third = await club.start_game("Ann", "Bo", "Cy")
    for _ in range(5):
        await club.take_turn()
    recap = answer(await first.click(club.last_post(), label="Recap"))
    assert [recap.count(f"{person.name} moved") for person in (first, second, third)] == [1, 1, 0]
    panel = (await club.panel(third)).content
    assert [panel.count(f"{person.name} moved") for person in (first, second, third)] == [1, 1, 0]


async def test_a_private_event_is_told_to_its_audience_and_to_nobody_else(club, script):
    def secrets(played):
        steps = enumerate(played.record.steps)
        return [(number, event) for number, step in steps for event in step.events if "audience" in event]

    played, next_move = script("allstars", {}, secrets)
    number, event = secrets(played)[0]
    people = await club.start_game("Ann", "Bo", game="allstars")
    while (await club.game()).table.shown <= number:
        await club.type_move(next_move())

    game, post, [seat] = await club.game(), club.last_post(), event["audience"]
    told = escape(game.rules.describe(game.rules.load_event(event), seat_names(game)))
    assert told in answer(await people[seat].click(post, label="Recap"))
    assert told not in post.content
    for other in (people[1 - seat], club.person("Cy")):
        assert told not in answer(await other.click(post, label="Recap"))
        assert told not in answer(await other.slash(club.thread, "table history"))
        assert told not in (await club.panel(other)).content


async def test_history_pages_through_the_whole_log(club, monkeypatch):
    monkeypatch.setattr("bot.chat.commands.playing.history._PAGE", 90)
    first, _ = await club.start_game("Ann", "Bo")
    for _ in range(7):
        await club.take_turn()
    page = (await first.slash(club.thread, "table history")).response
    assert "Later" not in labels(page)
    await first.click(page, label="First")
    read = [page.content]
    while "Later" in labels(page):
        await first.click(page, label="Later")
        read.append(page.content)
    assert len(read) > 2
    assert "".join(read).count(" moved ") == 7


async def test_games_lists_every_server_s_tables_with_those_waiting_first(club):
    ann = club.person("Ann")
    await club.lobby(ann, "tristar")
    await club.lobby(ann, "dungeon", practice=True)
    guild, channel = club.add_guild("Elsewhere")
    await club.settle()
    await club.lobby(club.person("Ann", guild=guild), channel=channel)
    head, waiting, lobby, elsewhere = answer(await ann.slash(club.channel, "games")).splitlines()
    assert "1 game is waiting" in head
    assert f"[Dungeon Crawl](https://discord.com/channels/{club.guild.id}/{club.thread.id})" in waiting
    assert "Tri-Star Racers" in lobby
    assert f"[StarCastles](https://discord.com/channels/{guild.id}/" in elsewhere


async def test_tables_lists_what_can_be_joined_or_watched_but_not_in_hidden_channels(club):
    boss = club.person("Boss", admin=True)
    hidden = club.guild.create_text_channel(
        "staff", overwrites={club.guild.roles["Members"]: discord.PermissionOverwrite(view_channel=False)}
    )
    await club.lobby(boss, "allstars", channel=hidden)
    await club.start_game("Ann", "Bo")
    await club.lobby(boss, "dungeon")
    _, lobby, running = answer(await club.person("Cy").slash(club.channel, "tables")).splitlines()
    assert "Dungeon Crawl" in lobby
    assert "3 free seats" in lobby
    assert "under way" in running
