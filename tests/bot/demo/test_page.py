import asyncio
import shutil
import socket
import sys
import webbrowser
from contextlib import asynccontextmanager
from datetime import UTC, datetime, timedelta

import aiohttp
import discord
import pytest
from yarl import URL

from bot.chat.transport.press_limit import PRESSES_A_SECOND
from bot.demo import words
from bot.demo.command_line import Mistyped
from bot.demo.page import DemoError, demo_page
from bot.demo.view import view
from games import CATALOG


async def move(visit):
    [first, *_] = await visit.suggestions("/move ")
    await visit.send(first.line)


@asynccontextmanager
async def browser(address):
    """A client that has opened the address."""
    async with aiohttp.ClientSession(
        URL(address).origin(), cookie_jar=aiohttp.CookieJar(unsafe=True)
    ) as session:
        await session.get(address)
        yield session


async def press(visit, label):
    message, control = [
        (message.id, each["custom_id"])
        for message in visit.messages
        for row in message.components
        for each in row["components"]
        if each.get("label") == label
    ][-1]
    return await visit.press(message, control)


def is_to_act(visit):
    return f"{visit.member.mention}, your turn" in visit.channel.last_message.content


@pytest.mark.parametrize("game", CATALOG)
async def test_every_game_opens_on_the_visitors_turn(game):
    async with demo_page(game) as (url, ann):
        assert url.startswith("http://127.0.0.1:")
        assert is_to_act(ann)
        assert view(ann)["messages"][-1]["files"][0]["size"]


async def test_every_offer_of_the_welcome_is_taken_up():
    async with demo_page() as (_, ann):
        offers = words.welcome()["games"][0]["offers"]
        assert [offer["label"] for offer in offers] == ["Play now", "Learn", "Lobby", "Tournament"]
        for offer in offers:
            before = ann.messages[-1].id if ann.messages else 0
            await ann.server.visit(offer.get("person", "Ann")).send(offer["line"])
            assert any(each.components for each in ann.messages if each.id > before), offer


async def test_the_computer_has_replied_by_the_time_a_move_is_answered():
    async with demo_page("starcastles") as (_, ann):
        opening = ann.channel.last_message
        await move(ann)
        assert ann.channel.last_message.id != opening.id
        assert is_to_act(ann)


async def test_the_clock_runs_so_a_long_game_is_not_taken_for_a_flood_of_presses():
    async with demo_page("starcastles") as (_, ann):
        post = ann.channel.last_message
        for _ in range(PRESSES_A_SECOND):
            await ann.member.click(post, label="Recap")
        await asyncio.sleep(1)
        assert (await ann.member.click(post, label="Play")).response.attachments


async def test_skipping_days_reminds_the_one_to_act():
    async with demo_page("starcastles", two_seats=True) as (_, first):
        assert is_to_act(first)
        first.mark_read()
        for _ in range(2):
            await first.server.discord.skip(24 * 3600)
        assert first.server.discord.now() - datetime.now(UTC) > timedelta(hours=47)
        assert any(first.member.id in message.ping_user_ids for message in first.unread)


async def test_only_the_moderator_has_the_servers_commands():
    async with demo_page() as (_, ann):
        extra = ann.server.visit("Mo").commands.keys() - ann.commands.keys()
        assert any(name.startswith("server") for name in extra)


async def test_suggestions_lead_from_a_slash_to_a_whole_command():
    async with demo_page() as (_, ann):

        async def lines(text):
            return [each.line for each in await ann.suggestions(text)]

        assert len(await lines("/")) == len(ann.commands)
        assert (await lines("/pla"))[0].startswith("/pla")
        assert await lines("/play dung") == ["/play game:Dungeon Crawl "]
        assert "/play game:Dungeon Crawl invite:" in await lines("/play game:Dungeon Crawl ")
        assert await lines("/play dungeon invite:b") == ["/play game:dungeon invite:Bo "]


async def test_a_button_that_is_gone_and_an_overlong_line_are_explained():
    async with demo_page("starcastles") as (_, ann):
        with pytest.raises(Mistyped, match="has just changed"):
            await ann.press(ann.messages[-1].id, "gone")
        with pytest.raises(Mistyped, match="2,000 characters"):
            await ann.send("x" * 2001)


async def test_each_language_with_a_catalog_is_offered_and_becomes_the_locale():
    async with demo_page() as (url, ann), browser(url) as session:
        await session.post("/language", json={"text": "es"})
        shown = await (await session.get("/view")).json()
        assert shown["languages"].items() >= {"en": "English", "es": "español", "pl": "polski"}.items()
        assert shown["words"]["skip"] == "Saltar un día"
        bot = ann.server.discord.bot
        heard = bot.wait_for("interaction")
        await ann.send("/help")
        interaction = await heard
        assert interaction.locale is interaction.guild_locale is discord.Locale.spain_spanish
        assert bot.guilds[0].preferred_locale is discord.Locale.spain_spanish


async def test_a_kept_game_goes_on_in_the_next_run(tmp_path):
    folder = tmp_path / "my games"
    async with demo_page("starcastles", two_seats=True, keep=folder) as (_, first):
        await first.server.discord.skip(3600)
        await move(first)
        before, then = view(first)["messages"], first.server.discord.now()
    async with demo_page(keep=folder) as (_, ann):
        assert ann.server.discord.now() >= then
        assert view(ann.server.visit(first.name, first.channel.id))["messages"] == before
        await move(ann.server.visit("Bo" if first.name == "Ann" else "Ann", first.channel.id))
        assert is_to_act(ann.server.visit(first.name, first.channel.id))


async def test_a_post_is_kept_by_the_time_that_the_bot_knows_of_it(tmp_path):
    async with demo_page("starcastles", two_seats=True, keep=tmp_path / "live") as (_, first):
        await move(first)
        post = view(first)["messages"][-1]
        shutil.copytree(tmp_path / "live", tmp_path / "killed")
    async with demo_page(keep=tmp_path / "killed") as (_, ann):
        assert view(ann.server.visit(first.name, first.channel.id))["messages"][-1] == post


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such modes.")
async def test_what_is_kept_is_for_its_owner_alone_and_keeps_its_address(tmp_path):
    folder = tmp_path / "kept"
    async with demo_page("starcastles", keep=folder) as (url, _):
        assert list(folder.glob("attachments/*"))
        written = [each for each in folder.rglob("*") if each.is_file()]
        assert [each for each in (folder, *written) if each.stat().st_mode & 0o077] == []
    async with demo_page(keep=folder) as (again, _):
        assert URL(again).query == URL(url).query


async def test_a_private_thread_is_only_for_its_players_and_the_moderator():
    async with demo_page() as (url, ann), browser(url) as session:
        await ann.send("/play starcastles practice:True private:True")
        [thread] = ann.server.games.threads
        for person, may_read in {"Ann": True, "Mo": True, "Cy": False}.items():
            there = {"person": person, "channel": thread.id}
            shown = await (await session.get("/view", params=there)).text()
            assert (str(thread.id) in shown) == (thread.name in shown) == may_read
            assert (await session.post("/send", params=there, json={"text": "/board"})).ok


async def test_the_commands_are_listed_in_the_language_and_typed_in_that_or_english():
    async with demo_page() as (_, ann):
        english = {each.detail for each in await ann.suggestions("/")}
        ann.server.speak("pl")
        listed = await ann.suggestions("/")
        assert len(listed) == len(ann.commands)
        assert not english & {each.detail for each in listed}
        [play, *_] = await ann.suggestions("/play")
        assert play.line == "/graj "
        [game] = await ann.suggestions("/graj castles")
        assert game.line == "/graj gra:StarCastles "
        for line in (game.line, "/play game:starcastles"):
            before = len(ann.messages)
            await ann.send(line)
            assert "StarCastles" in ann.messages[before].content


async def test_a_form_is_taken_once_and_only_from_whoever_opened_it():
    async with demo_page() as (_, ann):
        mo = ann.server.visit("Mo")
        await mo.send("/tournament create game:starcastles format:swiss")
        await press(mo, "Settings")
        form, values = (await press(mo, "Name, limit and start time"))["custom_id"], {"name": "Cup"}
        with pytest.raises(Mistyped):
            await ann.submit(form, values)
        await mo.submit(form, values)
        assert "Cup" in ann.messages[0].content
        with pytest.raises(Mistyped):
            await mo.submit(form, values)


async def test_a_damaged_folder_is_explained_and_left_as_it_is(tmp_path):
    (tmp_path / "server.json").write_text("{", "utf-8")
    with pytest.raises(DemoError, match="Try another folder"):
        async with demo_page(keep=tmp_path):
            pass
    assert (tmp_path / "server.json").read_text("utf-8") == "{"


async def test_a_port_in_use_is_explained():
    with socket.create_server(("127.0.0.1", 0)) as taken, pytest.raises(DemoError, match="another --port"):
        async with demo_page(port=taken.getsockname()[1]):
            pass


async def test_without_the_secret_there_is_only_a_page_that_says_where_to_find_it():
    async with demo_page("starcastles") as (url, ann), browser(URL(url).with_query(key="żółw")) as session:
        picture = view(ann)["messages"][-1]["files"][0]["address"]
        for path in ("/", "/?key=", "/view", picture):
            refusal = await session.get(path)
            assert refusal.status == 403
            assert "from the terminal" in await refusal.text()
        assert (await session.post("/skip")).status == 403
        assert not (await session.get(url)).url.query
        assert (await session.get(picture)).ok


async def test_the_address_on_the_browsers_command_line_works_once(monkeypatch):
    opened, loop = asyncio.Queue(), asyncio.get_running_loop()
    monkeypatch.setattr(webbrowser, "open", lambda url: loop.call_soon_threadsafe(opened.put_nowait, url))
    async with demo_page(opens_browser=True):
        address = await opened.get()
        for status in (200, 403):
            async with browser(address) as session:
                assert (await session.get("/view")).status == status


async def test_only_its_own_page_is_answered():
    async with demo_page() as (url, ann), browser(url) as session:
        for headers in ({"Origin": "https://example.com"}, {"Host": "example.com"}):
            assert (await session.post("/send", json={"text": "Hello"}, headers=headers)).status == 403
        assert (await session.post("/send", data="Hello")).status == 400
        assert not ann.messages
