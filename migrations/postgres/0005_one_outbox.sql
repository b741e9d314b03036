-- SQLite's migration 12, which says what it means.

ALTER TABLE outbox
    ADD COLUMN server_id BIGINT,
    ADD COLUMN tournament_id TEXT REFERENCES tournaments ON DELETE CASCADE,
    DROP COLUMN sent_directly,
    ALTER COLUMN table_id DROP NOT NULL,
    ALTER COLUMN version SET DEFAULT 0,
    ALTER COLUMN since SET DEFAULT 0,
    ALTER COLUMN upto SET DEFAULT 0;
UPDATE outbox SET server_id = (SELECT server_id FROM tables WHERE id = table_id);
ALTER TABLE outbox ALTER COLUMN server_id SET NOT NULL;
CREATE INDEX outbox_by_tournament ON outbox (tournament_id, id) WHERE tournament_id IS NOT NULL;

INSERT INTO outbox (server_id, tournament_id, kind, mark, attempted_at, queued_at)
SELECT server_id, tournament_id, kind, mark, attempted_at, coalesce(attempted_at, extract(epoch FROM now()))
FROM tournament_outbox o JOIN tournaments t ON t.id = o.tournament_id ORDER BY o.id;

DROP TABLE tournament_outbox;
