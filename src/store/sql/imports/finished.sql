SELECT i.*, new + changed + unchanged AS objects, w.top_second, w.covers
FROM closeout.imports i,
LATERAL (SELECT min(top_second) FILTER (WHERE top_second > 0 AND to_second = i.to_second) AS top_second,
                bool_and(covers) AS covers
         FROM closeout.import_windows WHERE import_id = i.id) w
WHERE NOT concluded AND state IN ('complete', 'failed')
LIMIT 50;
