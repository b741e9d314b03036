-- Times are seconds since 1970, UTC. Ids of servers, channels and users are Discord's.

CREATE TABLE facts (
    name TEXT PRIMARY KEY,
    value NOT NULL
) WITHOUT ROWID;

CREATE TABLE servers (
    id INTEGER PRIMARY KEY,
    channels TEXT NOT NULL DEFAULT '[]',
    cap INTEGER,
    removed_at REAL
);
CREATE INDEX servers_removed ON servers (removed_at) WHERE removed_at IS NOT NULL;

-- `body` is the whole table as JSON. The other columns repeat the parts that are searched.
CREATE TABLE tables (
    id TEXT PRIMARY KEY,
    server_id INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    thread_id INTEGER,
    version INTEGER NOT NULL,
    is_open INTEGER NOT NULL,
    is_parked INTEGER NOT NULL,
    is_dormant INTEGER NOT NULL,
    computer_due INTEGER NOT NULL,
    wake_at REAL,
    body TEXT NOT NULL
);
CREATE INDEX tables_by_server ON tables (server_id, is_open);
CREATE INDEX tables_by_thread ON tables (thread_id);
CREATE UNIQUE INDEX one_open_table_a_thread ON tables (thread_id) WHERE is_open;
CREATE INDEX tables_by_alarm ON tables (wake_at) WHERE wake_at IS NOT NULL;
CREATE INDEX tables_for_the_computer ON tables (computer_due) WHERE computer_due;

-- Everyone whose id a table holds, seated or not.
CREATE TABLE members (
    table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
    user_id INTEGER NOT NULL,
    PRIMARY KEY (table_id, user_id)
) WITHOUT ROWID;
CREATE INDEX members_by_user ON members (user_id);

-- Entry 0 is the opening. `state` is zlib-compressed JSON, and is dropped from the middle of finished turns.
CREATE TABLE log (
    table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
    number INTEGER NOT NULL,
    user_id INTEGER,
    body TEXT NOT NULL,
    rules INTEGER NOT NULL,
    state BLOB,
    PRIMARY KEY (table_id, number)
);

CREATE TABLE outbox (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
    kind TEXT NOT NULL,
    mark TEXT NOT NULL,
    version INTEGER NOT NULL,
    since INTEGER NOT NULL,
    upto INTEGER NOT NULL,
    attempted_at REAL,
    sent_directly INTEGER NOT NULL DEFAULT 0
);
CREATE INDEX outbox_by_table ON outbox (table_id, id);

CREATE TABLE profiles (
    user_id INTEGER PRIMARY KEY,
    body TEXT NOT NULL
);

CREATE TABLE ratings (
    server_id INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    game TEXT NOT NULL,
    user_id INTEGER NOT NULL,
    name TEXT NOT NULL,
    mu REAL NOT NULL,
    sigma REAL NOT NULL,
    played INTEGER NOT NULL,
    won INTEGER NOT NULL,
    PRIMARY KEY (server_id, game, user_id)
) WITHOUT ROWID;
CREATE INDEX ratings_by_user ON ratings (user_id);
