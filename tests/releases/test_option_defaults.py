"""The migration that came with the new defaults of `patience` and `map`, and the values that they retired."""

import sqlite3
from contextlib import closing

import asyncpg
import msgspec
import pytest

from games import CATALOG
from games.core.options import choosable, settle, still_offered
from migrations import scripts


def body(game, options, **more):
    names = {1: "patience", 2: '"map":"plain"'}
    return msgspec.json.encode({"game": game, "options": options, **more, "names": names}).decode()


def begun(game, **options):
    return body(game, options, opening={"game": game, "options": options})


def lobby(game, unchosen, **options):
    return body(game, options, unchosen=unchosen)


CHANGED = {
    begun("dungeon", entrances="random"): begun("dungeon", entrances="random", patience="10"),
    begun("allstars", diagram="guided"): begun("allstars", diagram="guided", map="plain"),
    lobby("dungeon", ["patience"], patience="10"): lobby("dungeon", ["patience"], patience="20"),
    lobby("allstars", ["target", "map"], map="plain"): lobby("allstars", ["target", "map"], map="carbon"),
}
KEPT = [
    lobby("dungeon", ["entrances"], entrances="placed", patience="10"),
    lobby("allstars", ["diagram"], diagram="exam", map="plain"),
    begun("outside", diagram="exam"),
    *("", "[]", '{"game":"dungeon","options":{"entr', '{"game":"allstars","unchosen":["map"'),
]
BEFORE, AFTER = [*CHANGED, *KEPT], [*CHANGED.values(), *KEPT]


def test_sqlite_fills_in_the_options_and_passes_over_damaged_rows():
    rows = [(row,) for row in (*BEFORE, b'\xff"game":"dungeon"\0')]
    with closing(sqlite3.connect(":memory:")) as database:
        database.execute("CREATE TABLE tables (body TEXT)")
        database.executemany("INSERT INTO tables VALUES (?)", rows)
        database.executescript(scripts()[9])
        assert [row for (row,) in database.execute(f"SELECT body FROM tables LIMIT {len(AFTER)}")] == AFTER


async def test_postgres_does_the_same(postgres_url):
    database = await asyncpg.connect(postgres_url)
    try:
        await database.execute("CREATE TABLE tables (number SERIAL, body TEXT)")
        await database.executemany("INSERT INTO tables (body) VALUES ($1)", [(row,) for row in BEFORE])
        await database.execute(scripts("postgres")[2])
        assert [row for (row,) in await database.fetch("SELECT body FROM tables ORDER BY number")] == AFTER
    finally:
        await database.close()


@pytest.mark.parametrize(
    ("game", "name", "old"), [("dungeon", "patience", "10"), ("allstars", "map", "plain")]
)
def test_a_retired_value_is_kept_by_whoever_has_it_and_offered_to_nobody(game, name, old):
    options = CATALOG[game].options
    stored = settle(options, still_offered(options, {name: old}))
    assert stored[name] == old
    [option] = (each for each in choosable(options, stored) if each.name == name)
    assert [value.name for value in option.values] == [option.default]
    assert option not in choosable(options, settle(options, {}))
