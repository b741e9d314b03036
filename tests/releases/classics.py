"""A release's second database: the five classics, a ladder, and what a player keeps in private."""

import json

import msgspec

from bot.store import erasures, results, tournaments
from bot.tables.results import history
from bot.words.names import recorded_names
from games import Chance
from games.computer.easy import choose_easy
from games.records.record_file import write_record
from tests.bot.chat.commands.playing.test_notes import write
from tests.bot.chat.commands.playing.test_trying import opened, some_line, try_moves
from tests.bot.chat.test_ladders import end_season, ladder

SEATS = {"chess": 2, "dominoes": 4, "four-in-a-row": 2, "goofspiel": 3, "reversi": 2}


async def fill(club, folder):
    """A ladder in its second season, an erasure, and a finished and a running game of each classic."""
    event = await ladder(club, "Gus", "Hal")
    await event.decide()
    await end_season(event)
    for game, seats in SEATS.items():
        people = await club.start_game(*("Ann", "Bo", "Cy", "Dee")[:seats], game=game)
        await _move(club, 4 if game == "chess" else 1000)
        if game == "chess":
            for person in people:
                await person.slash(club.thread, "table draw")
        played = await club.game()
        record = await history.record(club.bot.manager, played, recorded_names(played))
        (folder / f"{game}.txt").write_text(write_record(record), encoding="utf-8", newline="\n")

    _, kit = await club.start_game("Ann", "Kit", game="reversi")
    await club.resign(kit)
    page = (await club.person("Kit").slash(club.channel, "privacy")).response
    for label in ("Erase my data…", "Erase everything"):
        await club.person("Kit").click(page, label=label)

    white, black = await club.start_game("Ann", "Bo", game="chess")
    await black.slash(club.thread, "plan", moves="if e4 then e5; if Nf3 then Nc6")
    await write(club, black, "Castle early.")
    await try_moves(club, white, await opened(club, white), await some_line(club, 2))
    await white.slash(club.thread, "table draw")
    for game, seats in list(SEATS.items())[1:]:
        await club.start_game(*("Eli", "Bo", "Cy", "Dee")[:seats], game=game)
        await _move(club, 4)


async def _move(club, most):
    mind = Chance(b"classics")
    for _ in range(most):
        game = await club.game()
        if not game.table.is_open:
            return
        user = next(iter(game.awaited_people.values()))
        move = choose_easy(game.rules, game.view_for(user), mind)
        person = club.person(game.table.names[user])
        await person.slash(club.thread, "move", move=" ".join(move))


async def the_rest(manager):
    """As JSON. A later version may add fields."""
    sql = manager.reader
    ids = await sql.column("SELECT id FROM tables ORDER BY id")
    tables = [(await manager.game(table_id)).table for table_id in ids]
    seats = [seat for table in tables for seat in table.seats]
    seasons = await sql.column("SELECT id FROM tournaments ORDER BY id")
    found = {
        "seasons": [await tournaments.load(sql, season) for season in seasons],
        "past_matches": [
            match for each in seasons for match in await tournaments.past_matches(sql, each, 99)
        ],
        "results": [result for table_id in ids for result in await results.of_table(sql, table_id)],
        "erasures": sorted(await erasures.load(sql), key=lambda erasure: erasure.erased_at),
        "agreements": [table.agreements for table in tables],
        **{
            name: [getattr(seat, name) for seat in seats if getattr(seat, name)]
            for name in ("sealed", "lines", "trial", "notes")
        },
    }
    return json.loads(msgspec.json.encode(found))
