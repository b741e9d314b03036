"""The wheel, installed in an environment of its own, works from outside the checkout.

`make check-wheel` runs this. It is apart from the tests because it needs uv and may need the network.
"""

import json
import os
import shutil
import subprocess
import sys

import aiohttp
import pytest
from yarl import URL

from games import CATALOG
from tests.support.loopback import Loopback
from tests.support.process import CHECKOUT, Process


def uv(*arguments):
    subprocess.run([os.environ.get("UV", "uv"), "--quiet", *map(str, arguments)], cwd=CHECKOUT, check=True)


@pytest.fixture(scope="module")
def threadtop(tmp_path_factory):
    folder = tmp_path_factory.mktemp("installed")
    locked, environment = folder / "locked.txt", folder / "environment"
    uv("build", "--wheel", "--out-dir", folder)
    [wheel] = folder.glob("*.whl")
    uv("export", "--frozen", "--all-extras", "--no-emit-project", "--no-hashes", "--output-file", locked)
    uv("venv", "--python", sys.executable, environment)
    uv("pip", "install", "--python", environment, "--constraints", locked, f"{wheel}[demo]")
    return shutil.which("threadtop", path=environment / ("Scripts" if os.name == "nt" else "bin"))


@pytest.mark.parametrize("game", CATALOG)
async def test_simulate_plays_and_draws_every_game(threadtop, tmp_path, game):
    options = ["--players", "2", "--games", "1", "--seed", "1", "--out", "kept", "--json"]
    process = await Process.start([threadtop, "simulate", game, *options], tmp_path, {})
    assert await process.wait() == 0, process.output
    assert json.loads(process.output)["finished"] == 1
    assert list((tmp_path / "kept").glob("*.png"))


async def test_demo_serves_its_page(threadtop, tmp_path):
    demo = await Process.start([threadtop, "demo", "--no-browser"], tmp_path, {})
    try:
        address = (await demo.printed(r"http://127\.0\.0\.1:\S+"))[0]
        async with (
            aiohttp.ClientSession() as session,
            session.get(URL(address).with_path("/app.js")) as script,
        ):
            assert "Threadtop demo" in await script.text()
        assert await demo.terminate() == 0
        assert not demo.errors, demo.output
    finally:
        await demo.kill()


async def test_run_starts_every_game_and_shows_its_rules(threadtop, tmp_path):
    async with Loopback(tmp_path) as discord:
        bot = await discord.start_bot(program=[threadtop])
        ann = discord.person("Ann")
        for game in CATALOG:
            post = await discord.practise(ann, game)
            assert post.attachments
            assert (await ann.click(post, label="Rules")).response.attachments
        assert await bot.terminate() == 0
        assert not bot.errors, bot.output
