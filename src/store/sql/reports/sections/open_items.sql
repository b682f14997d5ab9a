-- Whatever blocks a close up to the cut-off, however old.
WITH open AS (
    SELECT id, reference, type, state, created, amount, currency, priced, at_risk
    FROM closeout.reported_operations WHERE state <> 'executed' AND blocks_close AND created < $2
)
SELECT (SELECT count(*) FROM open) AS total,
       to_json(ARRAY(SELECT r FROM (
           SELECT type, currency, count(*), sum(amount) AS amount
           FROM open WHERE at_risk AND priced GROUP BY 1, 2 ORDER BY 2, 1) r)) AS at_risk,
       (SELECT count(*) FROM open WHERE at_risk AND NOT priced) AS unpriced,
       to_json(ARRAY(SELECT r FROM (
           SELECT id AS operation, reference, type, state, closeout.unix(created) AS created,
                  greatest(closeout.unix($4) - closeout.unix(created), 0) AS age,
                  created < $1 AS carried_forward, amount, currency
           FROM open ORDER BY open.created, id LIMIT $3) r)) AS data;
