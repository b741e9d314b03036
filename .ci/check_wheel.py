"""The wheel, installed in an environment of its own, works from outside the checkout, with games beside it.

`make check-wheel` runs this. It is apart from the tests because it needs uv and may need the network.
"""

import asyncio
import json
import os
import shutil
import subprocess
import sys
from functools import partial
from pathlib import Path
from zipfile import ZipFile

import aiohttp
import pytest

from bot.chat.transport.press_limit import PRESSES_A_SECOND
from games.catalog import OURS
from games.core.translation_files import catalogs_in, languages_in
from tests.bot.club import answer, labels
from tests.support.loopback import Loopback
from tests.support.process import CHECKOUT, Process

STARTER = "last-stone"
CLASSICS = {
    project.parent.name: project.parent for project in sorted(CHECKOUT.glob("packages/*/pyproject.toml"))
}
OUTSIDE = {STARTER: Path(STARTER), **CLASSICS}
"""Games to install beside ours, with their folders: absolute, but for the one that is made here."""
GAMES = [*OURS, *OUTSIDE]


def uv(*arguments):
    subprocess.run([os.environ.get("UV", "uv"), "--quiet", *map(str, arguments)], cwd=CHECKOUT, check=True)


@pytest.fixture(scope="module")
def threadtop(tmp_path_factory):
    folder = tmp_path_factory.mktemp("installed")
    locked, environment = folder / "locked.txt", folder / "environment"
    uv("build", "--wheel", "--out-dir", folder)
    [wheel] = folder.glob("*.whl")
    everything = ["--all-packages", "--all-extras", "--no-emit-workspace"]
    uv("export", "--frozen", *everything, "--no-hashes", "--output-file", locked)
    uv("venv", "--python", sys.executable, environment)
    uv("pip", "install", "--python", environment, "--constraints", locked, f"{wheel}[demo]")
    program = shutil.which("threadtop", path=environment / ("Scripts" if os.name == "nt" else "bin"))
    subprocess.run([program, "new-game", STARTER], cwd=folder, check=True)
    for game, source in OUTSIDE.items():
        uv("build", "--wheel", "--out-dir", folder / "wheels" / game, folder / source)
    wheels = folder.glob("wheels/*/*.whl")
    uv("pip", "install", "--python", environment, "--constraints", locked, "pytest", *wheels)
    return program


def in_the_wheel(threadtop, suffix):
    [wheel] = Path(threadtop).parents[2].glob("*.whl")
    with ZipFile(wheel) as archive:
        return {name for name in archive.namelist() if name.endswith(suffix)}


def test_the_wheel_holds_the_migrations_of_both_databases(threadtop):
    scripts = {path.relative_to(CHECKOUT).as_posix() for path in CHECKOUT.glob("migrations/**/*.sql")}
    assert any(name.startswith("migrations/postgres/") for name in scripts)
    assert in_the_wheel(threadtop, ".sql") == scripts


def test_the_wheel_holds_every_compiled_catalog(threadtop):
    assert in_the_wheel(threadtop, ".mo") == {
        catalog.mo(language).relative_to(CHECKOUT).as_posix()
        for catalog in catalogs_in(CHECKOUT)
        for language in languages_in(CHECKOUT)
    }


@pytest.mark.parametrize("game", CLASSICS)
def test_the_wheel_of_a_classic_holds_every_file_of_its_package(threadtop, game):
    folder = CLASSICS[game]
    files = [path for path in folder.glob("threadtop_*/**/*.*") if path.suffix != ".pyc"]
    [wheel] = Path(threadtop).parents[2].glob(f"wheels/{game}/*.whl")
    with ZipFile(wheel) as archive:
        assert {path.relative_to(folder).as_posix() for path in files} <= set(archive.namelist())


def test_the_starter_passes_its_own_tests(threadtop, tmp_path):
    """They are copied, so that the package that they import is the installed one."""
    scripts = Path(threadtop).parent
    shutil.copytree(scripts.parents[1] / STARTER / "tests", tmp_path / "tests")
    subprocess.run([shutil.which("pytest", path=scripts), "-q"], cwd=tmp_path, check=True)


@pytest.mark.parametrize("game", OUTSIDE)
async def test_an_outside_game_is_played_to_its_end_in_the_chat(threadtop, tmp_path, game):
    async with Loopback(tmp_path) as discord:
        bot, ann = await discord.start_bot(program=[threadtop]), discord.person("Ann")
        await discord.practise(ann, game)

        def news(seen):
            """The latest post, if it is new and either awaits Ann or ends the game."""
            *earlier, post = discord.posts(discord.thread)
            is_hers = ann.mention in post.content or "Rematch" in labels(post)
            return is_hers and len(earlier) >= seen and post

        post = await discord.until(lambda: news(0))
        while "Rematch" not in labels(post):
            await asyncio.sleep(2 / PRESSES_A_SECOND)
            seen = len(discord.posts(discord.thread))
            first, *_ = await ann.autocomplete(discord.thread, "move", "move", "")
            said = answer(await ann.slash(discord.thread, "move", move=first["value"]))
            # If it is her turn again, the answer tells what came of the move and asks for the next.
            assert "Played" in said or said.startswith("> ")
            post = await discord.until(partial(news, seen))
        assert post.attachments
        assert await bot.terminate() == 0
        assert not bot.errors, bot.output


@pytest.mark.parametrize("game", GAMES)
async def test_simulate_plays_and_draws_every_game(threadtop, tmp_path, game):
    options = ["--players", "2", "--games", "1", "--seed", "1", "--out", "kept", "--json"]
    process = await Process.start([threadtop, "simulate", game, *options], tmp_path, {})
    assert await process.wait() == 0, process.output
    assert json.loads(process.output)["finished"] == 1
    assert list((tmp_path / "kept").glob("*.png"))


@pytest.mark.parametrize("arguments", [[], [STARTER], [STARTER, "--two-seats"]])
async def test_demo_serves_its_page(threadtop, tmp_path, arguments):
    demo = await Process.start([threadtop, "demo", *arguments, "--no-browser"], tmp_path, {})
    try:
        address = (await demo.printed(r"http://127\.0\.0\.1:\S+"))[0]
        origin, cookies = address.partition("?")[0], aiohttp.CookieJar(unsafe=True)
        async with aiohttp.ClientSession(origin, cookie_jar=cookies, raise_for_status=True) as session:
            assert "Threadtop demo" in await (await session.get(address)).text()
            for path in ("/static/page.js", "/static/page.css", "/simcord/messages.js"):
                assert await (await session.get(path)).text()
            view = await (await session.get("/view")).json()
        if arguments:
            assert view["messages"][-1]["files"]
        else:
            assert len(view["welcome"]["games"]) == len(GAMES)
        assert await demo.terminate() == 0
        assert not demo.errors, demo.output
    finally:
        await demo.kill()


async def test_run_starts_every_game_and_shows_its_rules(threadtop, tmp_path):
    async with Loopback(tmp_path) as discord:
        bot = await discord.start_bot(program=[threadtop])
        ann = discord.person("Ann")
        for game in GAMES:
            await asyncio.sleep(3 / PRESSES_A_SECOND)
            post = await discord.practise(ann, game)
            assert post.attachments
            assert (await ann.click(post, label="Rules")).response.attachments
        assert await bot.terminate() == 0
        assert not bot.errors, bot.output
