"""Tables and tournaments once had an outbox each. What waited in either is kept."""

from itertools import takewhile

from msgspec.structs import astuple

from bot.model.shards import SOLE
from bot.store import outbox
from bot.store.opening import open_database
from migrations import scripts

WAITING = (
    "INSERT INTO servers (id) VALUES (7)",
    """INSERT INTO tables (id, server_id, version, is_open, is_parked, is_dormant, computer_due, body)
       VALUES ('game', 7, 9, TRUE, FALSE, FALSE, FALSE, '{}')""",
    """INSERT INTO tournaments (id, server_id, channel_id, opened_at, is_open, body)
       VALUES ('cup', 7, 1, 0, TRUE, '{}')""",
    """INSERT INTO outbox (table_id, kind, mark, version, since, upto, attempted_at, sent_directly, queued_at)
       VALUES ('game', 'post', 'a', 9, 3, 5, 100.5, TRUE, 90),
              ('game', 'retire', 'b', 9, 0, 5, NULL, FALSE, 95)""",
    """INSERT INTO tournament_outbox (tournament_id, kind, mark, attempted_at)
       VALUES ('cup', 'message', 'c', 200.5), ('cup', 'result', 'd', NULL)""",
)


def earlier_scripts(*folder):
    return list(takewhile(lambda script: "DROP TABLE tournament_outbox" not in script, scripts(*folder)))


async def test_what_waits_keeps_its_order_its_marks_and_its_attempts(location, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr("bot.store.sqlite.migrate.scripts", earlier_scripts)
        patch.setattr("bot.store.postgres.migrate.scripts", earlier_scripts)
        async with open_database(location, None) as database, database.writing() as sql:
            for statement in WAITING:
                await sql.run(statement)
    async with open_database(location, None) as database, database.writing() as sql:
        assert sorted(await outbox.waiting_in(sql, 7)) == ["cup", "game"]
        assert await outbox.backlog(sql, SOLE) == (4, 90)
        found = []
        for subject_id in ("game", "cup"):
            while delivery := await outbox.first(sql, SOLE, subject_id):
                found.append(astuple(delivery)[1:8])
                await outbox.remove(sql, delivery)
    assert found == [
        ("post", "a", 9, 3, 5, 100.5, "table"),
        ("retire", "b", 9, 0, 5, None, "table"),
        ("message", "c", 0, 0, 0, 200.5, "tournament"),
        ("result", "d", 0, 0, 0, None, "tournament"),
    ]
