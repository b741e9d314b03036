"""The demo in headless Chromium, as a newcomer would use it."""

import re
import shutil
from contextlib import AsyncExitStack, asynccontextmanager

import pytest
from playwright.async_api import async_playwright, expect

from bot.demo.page import demo_page

CHROMIUM = shutil.which("chromium")
PHONE, DESKTOP, HEIGHT = 390, 1200, 720
_OFFLINE = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
]

pytestmark = pytest.mark.skipif(not CHROMIUM, reason="The demo's browser tests need `chromium` on PATH.")
expect.set_options(timeout=30_000)


class Tab:
    def __init__(self, page, url):
        self.page, self.problems = page, []
        self.newest = page.locator(".channel-message").last
        page.on("console", lambda message: message.type == "error" and self.problems.append(message.text))
        page.on("pageerror", self.problems.append)
        page.on("request", lambda request: request.url.startswith(url) or self.problems.append(request.url))

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True).last

    async def idle(self):
        await expect(self.page.locator("#working")).to_be_hidden()

    async def press(self, name):
        await self.button(name).click()
        await self.idle()

    async def send(self, text):
        await self.page.get_by_placeholder("Message").fill(text)
        await self.page.keyboard.press("Enter")
        await self.idle()

    async def become(self, name):
        await self.page.get_by_label("Who you are").select_option(name)
        await self.page.wait_for_function(
            "name => document.querySelector('#person [selected]')?.value === name", arg=name
        )

    async def in_the_list(self, selector):
        if await self.page.locator("#menu").is_visible():
            await self.page.click("#menu")
        await self.page.click(f"#side {selector}")
        await self.idle()


@asynccontextmanager
async def opened(url, width):
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=CHROMIUM, args=_OFFLINE)
        tab = Tab(await browser.new_page(viewport={"width": width, "height": HEIGHT}), url.partition("?")[0])
        await tab.page.goto(url)
        yield tab
        await browser.close()


@pytest.mark.parametrize("width", [PHONE, DESKTOP])
async def test_from_the_welcome_to_a_lobby_a_thread_a_turn_and_a_dm(width):
    async with demo_page() as (url, ann), opened(url, width) as tab:
        page, title = tab.page, tab.page.locator("#title")
        await expect(page.get_by_role("button", name="Play now").first).to_be_in_viewport(ratio=1)
        await page.get_by_label("StarCastles").get_by_role("button", name="Lobby").click()
        await tab.become("Bo")
        await tab.press("Join")
        await tab.become("Ann")
        await tab.press("Start")
        await expect(title).to_contain_text("StarCastles")

        post = ann.server.games.threads[0].last_message
        first, second = ("Ann", "Bo") if ann.member.mention in post.content else ("Bo", "Ann")
        await tab.become(second)
        await tab.send("/settings dms:yes")
        await tab.become(first)
        await expect(tab.newest).to_contain_text(f"@{first}, your turn")
        await expect(tab.button("Play")).to_be_in_viewport(ratio=1)
        assert (await page.locator("#timeline").bounding_box())["height"] >= HEIGHT - 100
        board = await tab.newest.locator("img").bounding_box()
        assert round(board["width"]) == 320 if width == PHONE else round(board["height"]) <= 350

        await tab.press("Play")
        await expect(page.get_by_text("Which piece will you move?")).to_be_in_viewport(ratio=1)
        await page.get_by_placeholder("Message").fill("/move ")
        await page.locator("#suggestions").get_by_role("option").first.click()
        await page.keyboard.press("Enter")
        await expect(tab.newest).to_contain_text(f"{second} to play")

        await tab.become(second)
        await expect(page.locator("#side .dm b")).to_have_text("1")
        await tab.in_the_list(".dm")
        await expect(title).to_have_text("Threadtop")
        await expect(page.locator("#side .dm b")).to_have_count(0)
        await expect(page.locator("a[href*='discord.com']")).to_have_count(0)
        await tab.newest.get_by_role("link").first.click()
        await expect(title).to_contain_text("StarCastles")

        await tab.in_the_list("#skip")
        await expect(page.get_by_role("status")).to_have_text("A day has passed.")
        await tab.in_the_list(".channel")
        await page.locator(".thread-chip").click()
        await expect(title).to_contain_text("StarCastles")
        assert not tab.problems


async def test_a_form_and_a_notice_on_a_phone():
    async with demo_page("starcastles") as (url, _), opened(url, PHONE) as tab:
        page, notice = tab.page, tab.page.get_by_role("status")
        await tab.send("/mvoe")
        await expect(notice).to_be_visible()
        await expect(tab.button("Play")).to_be_in_viewport(ratio=1)
        await tab.press("Play")
        await expect(notice).to_be_hidden()

        await tab.in_the_list(".start")
        await page.get_by_label("StarCastles").get_by_role("button", name="Tournament").click()
        await tab.press("Settings")
        await tab.press("Name, limit and start time")
        await page.get_by_label("Name", exact=True).fill("Winter Cup")
        await page.keyboard.press("Enter")
        await expect(tab.newest).to_contain_text("Winter Cup")
        await tab.press("Name, limit and start time")
        await expect(page.get_by_label("Name", exact=True)).to_have_value("Winter Cup")
        await page.get_by_role("dialog").get_by_role("button", name="Cancel").click()
        await expect(page.get_by_role("dialog")).to_be_hidden()
        assert not tab.problems


async def test_typing_menus_pictures_and_the_end_of_the_demo():
    async with AsyncExitStack() as demo:
        url, ann = await demo.enter_async_context(demo_page("starcastles"))
        async with opened(url, PHONE) as tab:
            page = tab.page
            await expect(tab.button("Play")).to_be_in_viewport(ratio=1)
            await tab.newest.locator("img").click()
            await expect(page.locator("#zoom img")).to_be_visible()
            await page.wait_for_function("() => document.querySelector('#zoom img').width > 700")
            await tab.press("Close")

            await tab.send("/away until:back")
            await expect(tab.newest).to_contain_text("Ann used /away")
            await tab.send("/mvoe b1 c3")
            await expect(page.get_by_role("status")).to_contain_text("no such command")
            await expect(page.get_by_placeholder("Message")).to_have_value("/mvoe b1 c3")
            assert not any(message.author_id == ann.member.id for message in ann.messages)
            await tab.send("<b>Good luck</b>")
            await expect(tab.newest).to_contain_text("<b>Good luck</b>")

            await tab.send("/rules")
            await tab.press("Full rules")
            menu = tab.newest.locator(".menu")
            for _ in range(2):
                await menu.click()
                entry = page.locator("#picks span").nth(1)
                section = re.compile(f"^{re.escape(await entry.inner_text())}$")
                await entry.click()
                await expect(menu).to_have_text(section)
                await tab.press("Next")
                await expect(menu).not_to_have_text(section)
            assert not tab.problems

            await demo.aclose()
            await expect(page.get_by_role("alert")).to_contain_text("The demo has stopped")


async def test_a_line_is_tried_and_kept_by_buttons_on_a_phone():
    async with demo_page() as (url, ann), opened(url, PHONE) as tab:
        page = tab.page
        await page.get_by_label("StarCastles").get_by_role("button", name="Lobby").click()
        await tab.become("Bo")
        await tab.press("Join")
        await tab.become("Ann")
        await tab.press("Start")
        await expect(page.locator("#title")).to_contain_text("StarCastles")
        is_ann_first = ann.member.mention in ann.server.games.threads[0].last_message.content
        await tab.become("Bo" if is_ann_first else "Ann")
        for label in ("Play", "More", "Try it", "Spire on b1", "c3", "Spire on h1", "g3"):
            await tab.press(label)
        await expect(page.get_by_alt_text(re.compile("^Trial board"))).to_be_in_viewport(ratio=1)
        await expect(page.get_by_text("Trial board: you are moving for")).to_be_in_viewport(ratio=1)
        await tab.button("Keep as if-then").scroll_into_view_if_needed()
        await expect(tab.button("Keep as if-then")).to_be_in_viewport(ratio=0.99)
        await tab.press("Keep as if-then")
        await expect(page.get_by_text("if spire b1 c3 then spire h1 g3").first).to_be_in_viewport(ratio=1)
        assert not tab.problems
