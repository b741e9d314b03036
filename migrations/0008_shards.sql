-- Each shard's last heartbeat. `count` is how many shards there are. `doubt` is for how many more seconds of
-- running the date is not trusted.
CREATE TABLE shards (
    number INTEGER PRIMARY KEY,
    count INTEGER NOT NULL,
    alive_at REAL NOT NULL,
    is_online INTEGER NOT NULL,
    doubt REAL NOT NULL,
    was_set_back INTEGER NOT NULL
);
INSERT INTO shards SELECT 0, 1, value, 0, 0, 0 FROM facts WHERE name = 'alive_at';

-- All the seconds for which the server's shard has been down. It takes the place of the `downtime` fact, so
-- each server has a running time of its own, which a change in the number of shards leaves alone.
ALTER TABLE servers ADD COLUMN downtime REAL NOT NULL DEFAULT 0;
UPDATE servers SET downtime = ifnull((SELECT value FROM facts WHERE name = 'downtime'), 0);
DELETE FROM facts WHERE typeof(value) != 'text';

-- More parts of `body`, so that no statement has to look inside JSON.
ALTER TABLE tables ADD COLUMN last_entry INTEGER NOT NULL DEFAULT 0;
ALTER TABLE tables ADD COLUMN shown_entry INTEGER NOT NULL DEFAULT 0;
ALTER TABLE tables ADD COLUMN message_id INTEGER;
UPDATE tables SET
    last_entry = ifnull(json_extract(body, '$.last'), 0),
    shown_entry = ifnull(json_extract(body, '$.shown'), 0),
    message_id = json_extract(body, '$.place.message')
WHERE json_valid(body);

ALTER TABLE outbox ADD COLUMN queued_at REAL NOT NULL DEFAULT 0;
UPDATE outbox SET queued_at = ifnull(attempted_at, strftime('%s', 'now'));
