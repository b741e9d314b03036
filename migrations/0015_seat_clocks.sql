-- Each awaited seat has a clock of its own, and a delivery may be about one seat.
ALTER TABLE outbox ADD COLUMN seat INTEGER;

-- Only a game's rules know which seat is to act, so every seat is given the clock. Reading the table drops the others.
-- A patch drops whatever it gives as null. A damaged row is left as it is.
UPDATE tables SET body = json_patch(
    json_remove(body, '$.clock', '$.covered'),
    json_object(
        'wait', json_object(
            'since', json_extract(body, '$.clock.since'), 'tallies', json_extract(body, '$.clock.tallies')
        ),
        'clocks', json((
            SELECT json_group_object(CAST(key AS TEXT), json_set(
                ifnull(json_extract(body, '$.clock'), '{}'),
                '$.computer', json(CASE WHEN computer_due THEN 'true' ELSE 'false' END)
            ))
            FROM json_each(body, '$.seats') WHERE typeof(key) = 'integer' AND json_extract(body, '$.status') = 'running'
        )),
        'covers', json_object(
            CAST(ifnull(json_extract(body, '$.covered[0]'), 0) AS TEXT), json_extract(body, '$.covered[1]')
        )
    )
)
WHERE CASE WHEN json_valid(body) THEN json_type(body) = 'object' AND ifnull(json_type(body, '$.clock'), 'object') = 'object' END;
