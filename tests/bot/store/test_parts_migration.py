"""The migration that gathers a table's fields into parts, and spends the reserves that a game never had."""

import json
import re
from importlib.resources import files

import msgspec
import pytest

from bot.model.location import Address
from bot.model.table import Table
from bot.model.timing import Spent
from bot.store import servers
from bot.store.opening import open_database
from bot.tables.time import allowances

ANN, BO = 1456074443980800022, 1456074443980800021
PLAIN = {
    "id": "a",
    "server": 1,
    "game": "dungeon",
    "options": {"longer": "on", "a": "off"},
    "pace": "daily",
    "size": 2,
    "host": None,
    "seats": [{"user": ANN}, {"user": BO}],
    "names": {str(ANN): 'Zoë "Z" \\ 🎲', str(BO): "Bo"},
    "clocks": {"0": {"left": 86400.0, "due": 1767312000.1234567}},
    "touched_at": 1.0,
    "downtime": 0.0,
    "place": {"channel": 2},
}
PARTS = {
    "guests": {
        "invited": [ANN, BO],
        "held_until": 1767313201.25,
        "declined": [BO],
        "removed": [3],
        "seekers": [4],
        "to_ping": [ANN, 4],
        "order": [BO, None, ANN],
    },
    "alarms": {"probe_at": 1.5, "admit_at": 2.0, "sweep_at": 3.0},
    "agreements": {"proposal": {"wish": "pause", "agreed": [ANN], "lapses_at": 9.0}, "quitting": [BO]},
}


async def migrated(location, *bodies, name="table_parts"):
    folder = files("migrations") / "postgres" if isinstance(location, Address) else files("migrations")
    [script] = (each for each in folder.iterdir() if each.name.endswith(f"_{name}.sql"))
    async with open_database(location) as database, database.writing() as sql:
        await servers.add(sql, 1)
        for number, body in enumerate(bodies):
            await sql.run(
                """INSERT INTO tables
                   (id, server_id, version, is_open, is_parked, is_dormant, computer_due, body)
                   VALUES (?, 1, 0, TRUE, FALSE, FALSE, FALSE, ?)""",
                *(str(number), body if isinstance(body, str) else json.dumps(body, ensure_ascii=False)),
            )
        await sql.run(re.sub("ALTER TABLE .*", "", script.read_text(encoding="utf-8")))
        return await sql.column("SELECT body FROM tables ORDER BY id")


def read(body):
    return msgspec.json.decode(body, type=Table)


async def test_every_field_moves_to_its_part_and_nothing_else_changes(location):
    flat = PLAIN | PARTS["guests"] | PARTS["alarms"] | PARTS["agreements"]
    full, plain = await migrated(location, flat, PLAIN)
    assert msgspec.json.encode(read(full)) == msgspec.json.encode(read(json.dumps(PLAIN | PARTS)))
    assert json.loads(full).keys() <= set(Table.__struct_fields__)
    assert read(plain) == read(json.dumps(PLAIN))


async def test_only_a_game_that_began_without_reserves_has_them_spent(location):
    running = PLAIN | {"status": "running", "spent": {str(ANN): {"away": 60.0}}}
    old, new, lobby = map(read, await migrated(location, running, running | {"has_reserves": True}, PLAIN))
    assert old.spent == {ANN: Spent(reserve=1, away=60), BO: Spent(reserve=1)}
    assert old.clocks == new.clocks == read(json.dumps(PLAIN)).clocks
    assert [allowances.reserve_left(table, ANN) for table in (old, new, lobby)] == [0, 172800, 172800]


async def test_damaged_rows_stay_unreadable_and_hold_up_no_other(location):
    running = PLAIN | {"status": "running"}
    wrong = [running | {"names": 5}, running | {"names": [1]}, running | {"invited": "x"}]
    *damaged, sound = await migrated(location, "", "{", "5", "[]", "{}", *wrong, PLAIN | PARTS["alarms"])
    assert damaged[:4] == ["", "{", "5", "[]"]
    for body in damaged:
        with pytest.raises(msgspec.DecodeError):
            read(body)
    assert read(sound).alarms.sweep_at == 3
