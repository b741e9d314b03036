"""The migration that gives each awaited seat a clock of its own."""

import json

import msgspec

from bot.model.table import Clock, Table, Wait
from tests.bot.store.test_parts_migration import BO, PLAIN, migrated, read

CLOCK = {
    "since": 7,
    "due": 1767312000.1234567,
    "announced": True,
    "in_reserve": True,
    "overdue": True,
    "votes": {str(BO): "computer"},
    "tallies": {"votes": 1456074443980800099},
}
LOBBY = {key: value for key, value in PLAIN.items() if key != "clocks"}
RUNNING = LOBBY | {"status": "running", "clock": CLOCK, "spent": {str(BO): {"reserve": 0.25}}}


async def test_a_running_game_keeps_its_deadline_reserve_and_votes(location):
    [body] = await migrated(location, RUNNING | {"covered": [1, 0]}, name="seat_clocks")
    table = read(body)
    clock = msgspec.json.decode(json.dumps(CLOCK), type=Clock)
    assert table.clocks == {0: clock, 1: clock}
    assert (table.wait, table.covers) == (Wait(7, CLOCK["tallies"]), {1: 0})
    assert table.spent[BO].reserve == 0.25
    assert list(table.options) == list(PLAIN["options"])
    assert json.loads(body).keys() <= set(Table.__struct_fields__)


async def test_other_rows_are_as_they_were_and_hold_up_nothing(location):
    damaged = ["", "{", "5", RUNNING | {"seats": 5}, RUNNING | {"clock": "x"}]
    *rest, lobby, last = await migrated(location, *damaged, LOBBY, RUNNING, name="seat_clocks")
    assert rest[:3] == damaged[:3]
    assert read(lobby) == read(json.dumps(LOBBY))
    assert (read(last).clocks[0].since, read(last).covers) == (7, {})
