"""Write the fixtures for a release whose stored formats are new: `python -m tests.releases.make NAME`.

A folder that exists is never made again, because the point of it is to be what that release wrote.
"""

import asyncio
import json
import shutil
import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

import msgspec

from bot.model.location import Address
from bot.store import bans, invitations, people, quizzes, reviews, seeks, servers, tournaments
from bot.store.transfer import transfer
from bot.tables.results import history, review
from bot.words.names import recorded_names, seat_names
from games.catalog import OURS
from games.computer.review import review as work_out
from games.records.record_file import write_record
from tests.bot.chat.tournament_club import Event
from tests.bot.club import Club, labels
from tests.releases import classics
from tests.support.postgres import Postgres


async def fill(club, folder):
    """A finished and a running game of each kind, and a table in each of the other conditions."""
    ann, bo, cy = club.people("Ann", "Bo", "Cy")
    await ann.slash(club.channel, "settings", quiet_hours="22-7", time_zone="Warsaw")
    await club.person("Boss", admin=True).slash(club.channel, "server cap", tables=30)
    for game in OURS:
        await club.start_game("Ann", "Bo", "Cy", game=game)
        for _ in range(5):
            await club.take_turn()
        await club.resign(cy)
        await club.finish()
        played = await club.game()
        record = await history.record(club.bot.manager, played, recorded_names(played))
        (folder / f"{game}.txt").write_text(write_record(record), encoding="utf-8", newline="\n")
        if game == "tristar":
            await review_briefly(club.bot.manager, played)

        await club.start_game("Ann", "Bo", game=game, computers=1)
        for _ in range(6):
            await club.take_turn()
        await club.type_move()

    await club.start_game("Ann", "Bo")
    club.delete(club.thread)
    await club.start_game("Bo", "Cy", "Dee", "Eli", pace="live")
    await club.advance(1201)
    late = await club.mover()
    await (cy if late.id == bo.id else bo).click(club.last_post(), label="Seat to the computer")
    await club.lobby(bo, "dungeon", invite=cy, invite_only=True)
    await fill_the_club(club)
    await club.start_game("Ann", "Bo")
    club.faults.refuse("POST /channels/*/messages", 503, times=None)
    await club.take_turn()
    await cy.slash(club.channel, "away", until="10 days", computer=True)


async def review_briefly(manager, game):
    material, start = await review.material(manager, game), time.process_time()
    opinion = work_out(game.rules, *material, lambda: (time.process_time() - start) / 3)
    await review.keep_opinion(manager, game, opinion)


async def fill_the_club(club):
    """A tournament in mid-round, a plan, quizzes, a seek, a ban and a language."""
    boss, ann, dee, eli = club.person("Boss", admin=True), *club.people("Ann", "Dee", "Eli")
    event = await Event(club).open("knockout", ["Gus", "Hal", "Ivy", "Jo"])
    await event.start()
    await event.decide((await event.playing())[:1])
    _, second = await club.start_game("Ann", "Bo")
    await second.slash(club.thread, "plan", moves="gem g7; h1 g3")
    assignment = (await boss.slash(club.channel, "quiz", everyone=True)).response
    for paper in (await ann.click(assignment, label="Take the quiz"), await ann.slash(club.channel, "quiz")):
        await ann.click(paper.response, label=labels(paper.response)[0])
    await dee.slash(club.channel, "seek", game="tristar")
    await boss.slash(club.channel, "server ban", player=club.person("Kit"))
    await eli.slash(club.channel, "settings", language="pl", confirm=False)


async def make(folder, fill, the_rest):
    folder.mkdir()
    with TemporaryDirectory() as scratch:
        async with Club(Path(scratch, "threadtop.db")) as club:
            await fill(club, folder)
            summaries = {
                "tables": await summarise(club.bot.manager),
                "club": await the_rest(club.bot.manager),
            }
        shutil.copy(club.database, folder)
        with Postgres() as postgres:
            url = postgres.empty_database()
            await transfer(club.database, Address(url), lambda done, total: None)
            dump = [
                postgres.programs / "pg_dump",
                "--format=custom",
                f"--file={folder / 'postgres.dump'}",
                url,
            ]
            await asyncio.to_thread(subprocess.run, dump, check=True)
    for name, summary in summaries.items():
        text = json.dumps(summary, indent=1) + "\n"
        (folder / f"{name}.json").write_text(text, encoding="utf-8", newline="\n")


async def the_rest(manager):
    """All but the games, as JSON. A later version may add fields."""
    sql = manager.reader
    [server] = await sql.column("SELECT id FROM servers")
    users = await sql.column("SELECT user_id FROM members UNION SELECT user_id FROM profiles ORDER BY 1")
    papers = await sql.run("SELECT id, user_id FROM papers ORDER BY begun_at, assignment_id IS NULL")
    tables = [(await manager.game(table_id)).table for table_id in await summarise(manager)]
    found = {
        "settings": await servers.load(sql, server),
        "profiles": await people.profiles(sql, users),
        "ratings": {game: await people.ratings_at(sql, server, game) for game in OURS},
        "tournaments": await tournaments.open_in_server(sql, server),
        "papers": [await quizzes.paper(sql, *paper) for paper in papers],
        "assignments": [
            await quizzes.assignment(sql, id_) for id_ in await sql.column("SELECT id FROM assignments")
        ],
        "reviews": [
            await reviews.load(sql, *row) for row in await sql.run("SELECT table_id, rules FROM reviews")
        ],
        "plans": [seat.plan for table in tables for seat in table.seats if seat.plan],
        "seeks": await seeks.waiting(sql, server, "tristar", 0),
        "invitations": [
            host for user in users for host in await invitations.unanswered(sql, server, user, 0)
        ],
        "bans": await bans.in_server(sql, server),
    }
    return json.loads(msgspec.json.encode(found))


async def summarise(manager):
    """What a later version must find in the database, in terms that do not depend on how it is stored."""
    summary = {}
    for table_id in await manager.reader.column("SELECT id FROM tables ORDER BY rowid"):
        game = await manager.game(table_id)
        summary[table_id] = {"game": game.table.game, "status": game.table.status, "names": seat_names(game)}
        if game.table.opening:
            summary[table_id] |= {
                "entries": game.table.last,
                "turn": game.rules.turn(game.state),
                "to_act": game.to_act,
                "ranks": list(game.rules.view(game.state, None).ranks),
            }
    return summary


if __name__ == "__main__":
    release = Path(__file__).parent / sys.argv[1]
    asyncio.run(make(release, fill, the_rest))
    asyncio.run(make(release / "classics", classics.fill, classics.the_rest))
