-- What each rated game came to, for each person who began it.
CREATE TABLE results (
    table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
    user_id INTEGER NOT NULL,
    server_id INTEGER NOT NULL,
    game TEXT NOT NULL,
    ended_at REAL NOT NULL,
    side INTEGER NOT NULL,
    place INTEGER NOT NULL,
    outcome TEXT NOT NULL,
    played INTEGER NOT NULL,
    points INTEGER NOT NULL,
    gain INTEGER NOT NULL,
    PRIMARY KEY (table_id, user_id)
) WITHOUT ROWID;
CREATE INDEX results_by_user ON results (user_id, server_id);

ALTER TABLE ratings ADD COLUMN drawn INTEGER NOT NULL DEFAULT 0;

-- Only a game's rules can tell how it ended, so the bot itself fills `results` and `drawn` from earlier games.
ALTER TABLE servers ADD COLUMN is_recounted INTEGER NOT NULL DEFAULT 0;
ALTER TABLE servers ADD COLUMN announces_results INTEGER NOT NULL DEFAULT 1;
