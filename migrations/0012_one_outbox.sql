-- One outbox, whose rows are each about a table or a tournament. `version`, `since` and `upto` are a table's.
CREATE TABLE one_outbox (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    server_id INTEGER NOT NULL,
    table_id TEXT REFERENCES tables ON DELETE CASCADE,
    tournament_id TEXT REFERENCES tournaments ON DELETE CASCADE,
    kind TEXT NOT NULL,
    mark TEXT NOT NULL,
    version INTEGER NOT NULL DEFAULT 0,
    since INTEGER NOT NULL DEFAULT 0,
    upto INTEGER NOT NULL DEFAULT 0,
    attempted_at REAL,
    queued_at REAL NOT NULL
);

-- Only the index is read, so that a table on a damaged page does not stop the upgrade.
INSERT INTO one_outbox
    (id, server_id, table_id, kind, mark, version, since, upto, attempted_at, queued_at)
SELECT o.id, server_id, table_id, kind, mark, o.version, since, upto, attempted_at, queued_at
FROM tables t INDEXED BY tables_by_server CROSS JOIN outbox o ON o.table_id = t.id;

INSERT INTO one_outbox (server_id, tournament_id, kind, mark, attempted_at, queued_at)
SELECT server_id, tournament_id, kind, mark, attempted_at, ifnull(attempted_at, strftime('%s', 'now'))
FROM tournament_outbox o CROSS JOIN tournaments t ON t.id = o.tournament_id ORDER BY o.id;

DROP TABLE outbox;
DROP TABLE tournament_outbox;
ALTER TABLE one_outbox RENAME TO outbox;
CREATE INDEX outbox_by_table ON outbox (table_id, id);
CREATE INDEX outbox_by_tournament ON outbox (tournament_id, id) WHERE tournament_id IS NOT NULL;
