-- SQLite's migration 10, which says what they mean.

UPDATE tables SET body = regexp_replace(body, '("options":\{"entrances":"\w+")\}', '\1,"patience":"10"}', 'g')
WHERE body LIKE '%"game":"dungeon"%' AND body NOT LIKE '%"patience":%';

UPDATE tables SET body = regexp_replace(body, '("options":\{"diagram":"\w+")\}', '\1,"map":"plain"}', 'g')
WHERE body LIKE '%"game":"allstars"%' AND body NOT LIKE '%"map":%';

UPDATE tables SET body = replace(body, '"patience":"10"', '"patience":"20"')
WHERE body LIKE '%"game":"dungeon"%' AND body ~ '"unchosen":\[[^]]*"patience"';

UPDATE tables SET body = replace(body, '"map":"plain"', '"map":"carbon"')
WHERE body LIKE '%"game":"allstars"%' AND body ~ '"unchosen":\[[^]]*"map"';
