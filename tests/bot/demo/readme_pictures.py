"""`python -m tests.bot.demo.readme_pictures` renews the README's screenshot and animation from the demo."""

import asyncio
from io import BytesIO

from PIL import Image

from bot.demo.page import demo_page
from tests.bot.demo.test_browser import PHONE, opened
from tests.support.process import CHECKOUT

IMAGES = CHECKOUT / "docs" / "images"


async def shot(tab):
    await tab.idle()
    await tab.page.mouse.move(0, 0)
    await asyncio.sleep(1)
    return Image.open(BytesIO(await tab.page.screenshot())).convert("RGB")


async def screenshot():
    async with demo_page() as (url, ann):
        for game in ("starcastles", "dungeon", "allstars"):
            await ann.send(f"/play {game} practice:True")
        async with opened(url, 960) as tab:
            await tab.send("/play tristar practice:True")
            await tab.press("Play")
            (await shot(tab)).save(IMAGES / "screenshot.png", optimize=True)


async def turn():
    """The second turn, whose post is the usual one. Each frame rings the button that is pressed next."""
    async with demo_page("starcastles") as (url, _), opened(url, PHONE) as tab:
        await tab.page.set_viewport_size({"width": PHONE, "height": 760})
        await tab.send("/move b2 c5")
        await tab.page.get_by_placeholder("Message").blur()
        frames = []
        for label in ("Play", "Battlement on b2", "e2", "Confirm"):
            button = tab.button(label)
            await button.evaluate("button => button.style.boxShadow = '0 0 0 3px gold'")
            frames.append(await shot(tab))
            await button.evaluate("button => button.style.boxShadow = ''")
            await tab.press(label)
        first, *rest = *frames, await shot(tab)
        first.save(IMAGES / "turn.webp", save_all=True, append_images=rest, duration=2000, loop=0, quality=92)


if __name__ == "__main__":
    asyncio.run(screenshot())
    asyncio.run(turn())
