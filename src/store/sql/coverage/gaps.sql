-- The stretches of the seconds $4 to $5 in which account $1's list $2 has not been read under every one of
-- the filters $3, oldest first.
SELECT lower(gap) AS from_second, upper(gap) - 1 AS to_second
FROM unnest((SELECT int8multirange(int8range($4, $5, '[]')) - range_intersect_agg(coalesce(
                 (SELECT seconds FROM closeout.coverage WHERE account = $1 AND path = $2 AND filters = pass), '{}'))
             FROM unnest($3) AS pass)) AS gap;
