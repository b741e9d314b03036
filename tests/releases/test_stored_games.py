"""Whatever a release wrote still opens, whole, and plays on. Its files here are never changed."""

import json
import shutil
import subprocess
from hashlib import sha256
from pathlib import Path

import pytest
from click.testing import CliRunner

from bot.cli.replay import replay
from bot.model.location import Address
from bot.store import outbox, people, servers
from bot.store.opening import open_database
from bot.store.postgres.migrate import migrations as postgres_migrations
from bot.store.sqlite.migrate import migrations as sqlite_migrations
from bot.store.transfer import transfer
from bot.tables.actions import seats, turns
from bot.tables.manager import Manager
from bot.tables.results import history, leaderboard, review
from bot.tournaments import organising, step
from bot.words.names import recorded_names, seat_names
from bot.words.story import story
from games import Chance
from games.computer.easy import choose_easy
from games.computer.review import Costly
from games.records.record_file import read_record, write_record
from render import picture
from tests.releases import classics
from tests.releases.make import summarise, the_rest

RELEASES = sorted(path.parent for path in Path(__file__).parent.glob("*/threadtop.db"))
STORED = [(release, way) for release in RELEASES for way in ("as a file", "transferred")]
WITH_CLASSICS = [
    (release / "classics", way)
    for release in RELEASES
    if (release / "classics").exists()
    for way in ("as a file", "from its dump")
]
STORED += [(release, "from its dump") for release in RELEASES if (release / "postgres.dump").exists()]
WITH_A_CLUB = [each for each in STORED if (each[0] / "club.json").exists()]
MIGRATIONS = {
    sqlite_migrations: [
        "e77f3be391e7d053abab1262f1863fb11b41cb99053244c4999f0ac1185dd2ad",
        "8899b487bb016d827a033a8c2001b5455894c2352dbc7269a2c8a118c2b20d8d",
        "0dbb5cc854a9761c07739898c78c82149624778940ae44c5ec21f7cf20637db4",
        "cc6e18ff4a3e26d6e2b0b1515b91e089b4204cb33561559f6dc9f6e3a2df06d0",
        "196498c6f7ba9fb3a2fe5cf5550d5451b2629a0c3cd77a676f159a9780047043",
        "fb6fcbfa8ecd565e842d8296092fbca1b0eac7f62047f171874c6f36a8ad4a73",
        "e3974fecf874a5eacb79e604b8565bfc042872bbba7a8b8e248a89d269c69a69",
        "75c0f7d1bd8091dfa80507c12e079a42363b338cb7504307cd00681584fa7ddd",
        "206434bf4da53717848984c1eb8c26275b907c09bcd4ae2c3d2658c1a796284f",
        "91751277f31203dbf085ae6702d244216047a777737932752f9a8b0563644cb5",
        "a1d72de3a765aef9cdc032d6558edee848dfe6ba1764ebba2b849261511de9a8",
        "91fb0aa60a5af70b206400a10f66b471814021deb0521bdb1c9d44205eb9ca5e",
        "b82f39ecd44d19ad0f83a3730be2dbb5f16026ba10133ca9413787e9c0722101",
        "63e88fd235ec4d545b1be42c8db32de5a4b56cbf81391852c4820a42be15a6d9",
        "21c546a371cc1b7f1e83b1402e59c627f1563d69bb12a05a47c53dc62a6abb10",
    ],
    postgres_migrations: [
        "4685cf9329b288500133b0290ac5254232c2938e75d966f5c48e2f7422210bd6",
        "0578e08adf772b8a74b75085a0d6d8e984751dd6eb6b58b13d74260e71673f48",
        "a6b739d9f1ab99379c197e632a123f036f798598cca7a9d09b7b40ccf1f18023",
        "33fcb80cb1a029707232612157fa6ee8ab6c3755b09237fdb537d41816147f03",
        "a7b9ce3e1abb6853e939bc2d3815d87aeedc6034bbadaca93529f023804f2c8b",
        "bc593a6f6a90a99be256bd0eb2ebe28782267164bc7e6a58bd7d84933d6f7c9f",
        "02b4675e07c92755f37ed6f28df29945d9f2d9f79af0f0b4e6b951b3889f1d0a",
        "d8b2c4133918c6086bd43df62bfc6c6c77943f059394a67eb53d978d1d7e061d",
    ],
}


@pytest.fixture(params=STORED, ids=lambda stored: f"{stored[0].name} {stored[1]}")
def stored(request):
    return request.param


@pytest.fixture
def release(stored):
    return stored[0]


@pytest.fixture
def target(request, stored):
    """The server's database to open, if it is not the file."""
    release, way = stored
    if way == "as a file":
        return None
    url = request.getfixturevalue("postgres_url")
    if way == "from its dump":
        restore = request.getfixturevalue("postgres").programs / "pg_restore"
        subprocess.run([restore, "--no-owner", "--dbname", url, release / "postgres.dump"], check=True)
    return Address(url)


@pytest.fixture
async def manager(stored, target, tmp_path):
    file = Path(shutil.copy(stored[0] / "threadtop.db", tmp_path))
    if stored[1] == "transferred":
        await transfer(file, target, lambda done, total: None)
    async with open_database(target or file) as database:
        yield Manager(database, lambda: 1_767_230_000.0)


async def games(manager, status):
    """Those outside tournaments."""
    found = [await manager.game(id_) for id_ in await summarise(manager)]
    return [game for game in found if game.table.status == status and not game.table.tournament]


def only_what_was(found, stored):
    """Without the fields that have been added since."""
    if isinstance(stored, dict):
        return {name: only_what_was(found[name], value) for name, value in stored.items()}
    if isinstance(stored, list):
        return [only_what_was(*pair) for pair in zip(found, stored, strict=True)]
    return found


@pytest.mark.parametrize("migrations", MIGRATIONS, ids=["sqlite", "postgres"])
def test_released_migrations_are_as_they_were_released(migrations):
    assert RELEASES
    released = MIGRATIONS[migrations]
    assert [sha256(script.encode()).hexdigest() for script in migrations()][: len(released)] == released


async def test_every_table_is_as_it_was_left(release, manager):
    assert await summarise(manager) == json.loads((release / "tables.json").read_text(encoding="utf-8"))


@pytest.mark.parametrize("stored", WITH_A_CLUB, ids=lambda stored: f"{stored[0].name} {stored[1]}")
async def test_all_else_is_kept_and_a_tournament_goes_on_to_its_champion(release, manager):
    was = json.loads((release / "club.json").read_text(encoding="utf-8"))
    assert all(was.values())
    assert only_what_was(await the_rest(manager), was) == was
    [tournament_id] = (each["id"] for each in was["tournaments"])
    for _ in ("semi-final", "final"):
        for match in (await organising.load(manager, tournament_id)).matches:
            if not match.is_over:
                async with manager.changing(match.table) as change:
                    await seats.take_out(change, 0, "withdrew")
        await step.advance(manager, tournament_id)
    assert (await organising.load(manager, tournament_id)).stage == "finished"


async def test_games_keep_their_options_and_a_lobby_starts_with_those_that_it_would_have(release, manager):
    patience, sky = {"0.1": ("10", "plain")}.get(release.name, ("20", "carbon"))
    found = [game for status in ("lobby", "running", "finished") for game in await games(manager, status)]
    assert {game.options["patience"] for game in found if game.table.game == "dungeon"} == {patience}
    assert {game.options["map"] for game in found if game.table.game == "allstars"} == {sky}


async def test_settings_ratings_votes_and_unsent_posts_are_kept(manager):
    running = await games(manager, "running")
    table = running[0].table
    ann = next(user for user, name in table.names.items() if name == "Ann")
    assert (await people.profile(manager.reader, ann)).quiet == (22 * 60, 7 * 60)
    assert (await servers.load(manager.reader, table.server)).cap == 30
    assert len(await leaderboard.leaders(manager, table.server, "dungeon")) == 3
    assert [list(c.votes.values()) for game in running for c in game.table.clocks.values() if c.votes] == [
        ["computer"]
    ]
    assert [game.table.parked for game in running if game.table.parked] == ["deleted"]
    assert (await outbox.first(manager.reader, manager.shards, running[-1].table.id)).kind == "post"


@pytest.mark.parametrize("kind", ["starcastles", "dungeon", "tristar", "allstars"])
async def test_a_running_game_is_drawn_told_and_played_to_its_end(manager, kind):
    game = next(game for game in await games(manager, "running") if game.table.game == kind)
    assert picture(kind, game.view_for(game.user_to_act), seat_names(game)).data
    assert await story(manager, game, 0, 0, game.table.last)
    mind = Chance(b"later")
    async with manager.changing(game.table.id) as change:
        while (seat := change.game.to_act) is not None:
            await change.step(seat, choose_easy(game.rules, game.rules.view(change.game.state, seat), mind))
    assert (await manager.game(game.table.id)).table.status == "finished"


async def test_finished_games_still_give_their_records_and_replays(release, manager):
    finished = await games(manager, "finished")
    assert len(finished) == 4
    for game in finished:
        exported = write_record(await history.record(manager, game, recorded_names(game))).encode()
        assert read_record(exported) == read_record((release / f"{game.table.game}.txt").read_bytes())
        assert (await history.frames(manager, game))[-1].ranks


@pytest.mark.parametrize("release", RELEASES, ids=lambda folder: folder.name)
def test_every_record_still_checks_out(release):
    records = sorted(release.glob("*.txt"))
    assert [CliRunner().invoke(replay, [str(record)]).exit_code for record in records] == [0] * 4


async def test_every_move_of_a_finished_game_can_be_reviewed(manager):
    for game in await games(manager, "finished"):
        states, decisions = await review.material(manager, game)
        log = await history.entries(manager, game, 0, game.table.last)
        people = [seat for seat, held in enumerate(game.table.seats) if held.user]
        moves = {at: each.step.move for at, each in log.items() if each.step and each.step.seat in people}
        assert {each.number: each.move for each in decisions}.items() >= moves.items()
        assert states[-1] == game.state
        turns, last = await history.turns(manager, game, game.table.last), decisions[-1]
        user = game.table.seats[last.view.seat].user
        [regret] = await review.regrets(manager, game, user, turns, [Costly(last.number, last.move, 0.1)])
        assert (regret.view, regret.played) == (last.view, last.move)


@pytest.mark.parametrize("stored", WITH_CLASSICS, ids=lambda stored: f"{stored[0].parent.name} {stored[1]}")
async def test_the_classics_and_a_ladder_are_kept_and_play_on(installed_classics, release, manager):
    assert await summarise(manager) == json.loads((release / "tables.json").read_text(encoding="utf-8"))
    was = json.loads((release / "club.json").read_text(encoding="utf-8"))
    assert all(was.values())
    assert only_what_was(await classics.the_rest(manager), was) == was

    records = [read_record(path.read_bytes()) for path in release.glob("*.txt")]
    exported = [
        read_record(write_record(await history.record(manager, game, recorded_names(game))).encode())
        for game in await games(manager, "finished")
    ]
    assert [record in exported for record in records] == [True] * 5
    assert [CliRunner().invoke(replay, [str(path)]).exit_code for path in release.glob("*.txt")] == [0] * 5

    running, mind = await games(manager, "running"), Chance(b"later")
    assert sorted(game.table.game for game in running) == list(classics.SEATS)
    for game in running:
        assert picture(game.table.game, game.view_for(game.people[0]), seat_names(game)).data
        for _ in range(4):
            async with manager.changing(game.table.id) as change:
                user = next(iter(change.game.awaited_people.values()))
                move = choose_easy(game.rules, change.game.view_for(user), mind)
                await turns.play(change, user, move, change.table.version)
        assert change.table.last > game.table.last
