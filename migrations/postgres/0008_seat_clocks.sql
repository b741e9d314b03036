-- SQLite's migration 15, which says what it does. It uses `json`, since `jsonb` would reorder names and options.

ALTER TABLE outbox ADD COLUMN seat BIGINT;

DO $$
DECLARE
    stored RECORD;
    was JSON;
    clock JSONB;
    changed TEXT;
BEGIN
    FOR stored IN SELECT id, computer_due, body FROM tables LOOP
        BEGIN
            was := stored.body::json;
            clock := coalesce(was->'clock', '{}')::jsonb || jsonb_build_object('computer', stored.computer_due);
            SELECT json_object_agg(key, value) INTO changed FROM (
                SELECT key, value FROM json_each(was) WHERE key NOT IN ('clock', 'covered')
                UNION ALL SELECT 'wait', json_strip_nulls(
                    json_build_object('since', clock->'since', 'tallies', clock->'tallies')
                )
                UNION ALL SELECT 'clocks', json_object_agg(seat, clock)
                FROM generate_series(0, json_array_length(was->'seats') - 1) seat
                WHERE was->>'status' = 'running' HAVING count(*) > 0
                UNION ALL SELECT 'covers', json_build_object(was->'covered'->>0, was->'covered'->1)
                WHERE was->'covered'->>0 IS NOT NULL
            ) whole;
        EXCEPTION WHEN data_exception THEN
            CONTINUE;
        END;
        UPDATE tables SET body = changed WHERE id = stored.id;
    END LOOP;
END $$;
