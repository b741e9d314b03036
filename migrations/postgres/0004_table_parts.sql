-- SQLite's migration 11, which says what it does. It uses `json`, since `jsonb` would reorder names and options.

DO $$
DECLARE
    stored RECORD;
    flat JSON;
    nested TEXT;
BEGIN
    FOR stored IN SELECT id, body FROM tables LOOP
        BEGIN
            flat := stored.body::json;
            WITH fields AS (
                SELECT key, value, CASE
                    WHEN key IN ('invited', 'held_until', 'declined', 'removed', 'seekers', 'to_ping', 'order')
                        THEN 'guests'
                    WHEN key IN ('probe_at', 'admit_at', 'sweep_at') THEN 'alarms'
                    WHEN key IN ('proposal', 'quitting') THEN 'agreements'
                END AS part
                FROM json_each(flat) WHERE key != 'has_reserves'
            ), no_reserves AS (
                SELECT 'spent' AS key, json_object_agg(
                    person, json_build_object('reserve', 1.0, 'away', coalesce(flat->'spent'->person->'away', '0'))
                )
                FROM json_object_keys(flat->'names') person
                WHERE flat->>'status' = 'running' AND flat->>'has_reserves' IS DISTINCT FROM 'true'
                HAVING count(*) > 0
            )
            SELECT json_object_agg(key, value) INTO nested FROM (
                SELECT key, value FROM fields WHERE part IS NULL AND key NOT IN (SELECT key FROM no_reserves)
                UNION ALL SELECT part, json_object_agg(key, value) FROM fields WHERE part IS NOT NULL GROUP BY part
                UNION ALL SELECT * FROM no_reserves
            ) whole;
        EXCEPTION WHEN data_exception THEN
            CONTINUE;
        END;
        UPDATE tables SET body = coalesce(nested, body) WHERE id = stored.id;
    END LOOP;
END $$;
