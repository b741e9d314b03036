-- SQLite's migration 14, which says what it means.

CREATE TABLE results (
    table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
    user_id BIGINT NOT NULL,
    server_id BIGINT NOT NULL,
    game TEXT NOT NULL,
    ended_at DOUBLE PRECISION NOT NULL,
    side BIGINT NOT NULL,
    place BIGINT NOT NULL,
    outcome TEXT NOT NULL,
    played BIGINT NOT NULL,
    points BIGINT NOT NULL,
    gain BIGINT NOT NULL,
    PRIMARY KEY (table_id, user_id)
);
CREATE INDEX results_by_user ON results (user_id, server_id);

ALTER TABLE ratings ADD COLUMN drawn BIGINT NOT NULL DEFAULT 0;

ALTER TABLE servers
    ADD COLUMN is_recounted BOOLEAN NOT NULL DEFAULT FALSE,
    ADD COLUMN announces_results BOOLEAN NOT NULL DEFAULT TRUE;
