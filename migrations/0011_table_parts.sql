-- A table's guest list, alarms and agreements each become an object of their own, and keep their fields' names.
-- A patch drops whatever it gives as null. A damaged row is left as it is.
UPDATE tables SET body = json_patch(
    json_remove(
        body, '$.invited', '$.held_until', '$.declined', '$.removed', '$.seekers', '$.to_ping', '$.order',
        '$.probe_at', '$.admit_at', '$.sweep_at', '$.proposal', '$.quitting', '$.has_reserves'
    ),
    json_object(
        'guests', json_object(
            'invited', json_extract(body, '$.invited'),
            'held_until', json_extract(body, '$.held_until'),
            'declined', json_extract(body, '$.declined'),
            'removed', json_extract(body, '$.removed'),
            'seekers', json_extract(body, '$.seekers'),
            'to_ping', json_extract(body, '$.to_ping'),
            'order', json_extract(body, '$.order')
        ),
        'alarms', json_object(
            'probe_at', json_extract(body, '$.probe_at'),
            'admit_at', json_extract(body, '$.admit_at'),
            'sweep_at', json_extract(body, '$.sweep_at')
        ),
        'agreements', json_object(
            'proposal', json_extract(body, '$.proposal'),
            'quitting', json_extract(body, '$.quitting')
        ),
        -- In a game that began with no reserves, everyone's counts as spent, so that no deadline moves.
        'spent', json((
            SELECT json_group_object(key, json_object('reserve', 1.0)) FROM json_each(body, '$.names')
            WHERE typeof(key) = 'text' AND json_extract(body, '$.status') = 'running'
                AND json_extract(body, '$.has_reserves') IS NOT 1
        ))
    )
)
WHERE CASE WHEN json_valid(body) THEN json_type(body) = 'object' END;
