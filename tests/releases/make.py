"""Write the fixtures for a release whose stored formats are new: `python -m tests.releases.make NAME`.

A folder that exists is never made again, because the point of it is to be what that release wrote.
"""

import asyncio
import json
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from bot.store.sqlite.backups import backup
from bot.tables.results import history
from bot.words.names import recorded_names, seat_names
from games.catalog import OURS
from games.records.record_file import write_record
from tests.bot.club import Club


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

        await club.start_game("Ann", "Bo", game=game, computers=1)
        for _ in range(6):
            await club.take_turn()
        await club.type_move()

    await club.start_game("Ann", "Bo")
    club.delete(club.thread)
    await club.start_game("Bo", "Cy", "Dee", "Eli", pace="live")
    await club.advance(601)
    late = await club.mover()
    await (cy if late.id == bo.id else bo).click(club.last_post(), label="Seat to the computer")
    await club.lobby(bo, "dungeon", invite=cy, invite_only=True)
    await club.start_game("Ann", "Bo")
    club.faults.refuse("POST /channels/*/messages", 503, times=None)
    await club.take_turn()
    await cy.slash(club.channel, "away", until="10 days", computer=True)


async def make(folder):
    folder.mkdir()
    with TemporaryDirectory() as scratch:
        async with Club(Path(scratch, "threadtop.db")) as club:
            await fill(club, folder)
            summary = await summarise(club.bot.manager)
            await backup(club.database, folder / "threadtop.db")
    (folder / "tables.json").write_text(json.dumps(summary, indent=1) + "\n", encoding="utf-8", newline="\n")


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
    asyncio.run(make(Path(__file__).parent / sys.argv[1]))
