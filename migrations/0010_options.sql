-- Dungeon Crawl's `patience` and All Stars' `map` have new defaults, so each table must say what it has.
-- The rows are changed as text, which a damaged one cannot make fail.

-- A table that is older than the option, and its opening, have the old value.
UPDATE tables SET body = replace(replace(body,
    '"options":{"entrances":"placed"}', '"options":{"entrances":"placed","patience":"10"}'),
    '"options":{"entrances":"random"}', '"options":{"entrances":"random","patience":"10"}')
WHERE body GLOB '*"game":"dungeon"*' AND body NOT GLOB '*"patience":*';

UPDATE tables SET body = replace(replace(body,
    '"options":{"diagram":"exam"}', '"options":{"diagram":"exam","map":"plain"}'),
    '"options":{"diagram":"guided"}', '"options":{"diagram":"guided","map":"plain"}')
WHERE body GLOB '*"game":"allstars"*' AND body NOT GLOB '*"map":*';

-- A lobby that left the option to the recommendation holds the old default, and is to start with the new.
UPDATE tables SET body = replace(body, '"patience":"10"', '"patience":"20"')
WHERE body GLOB '*"game":"dungeon"*'
    AND CASE WHEN json_valid(body) THEN json_extract(body, '$.unchosen') GLOB '*"patience"*' END;

UPDATE tables SET body = replace(body, '"map":"plain"', '"map":"carbon"')
WHERE body GLOB '*"game":"allstars"*'
    AND CASE WHEN json_valid(body) THEN json_extract(body, '$.unchosen') GLOB '*"map"*' END;
