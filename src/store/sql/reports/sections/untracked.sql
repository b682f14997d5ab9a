-- A payment is its charge, which is dated when the money moved. Its intent stands in only while no
-- charge is stored.
WITH untracked AS (
    SELECT id, CASE type WHEN 'refund' THEN type ELSE 'payment' END AS type,
           CASE type WHEN 'payment_intent' THEN id ELSE closeout.id_in(data -> 'payment_intent') END AS payment_intent,
           CASE WHEN data -> 'captured' = 'false' AND status = 'succeeded' THEN 'uncaptured' ELSE status END AS status,
           nullif(account, '') AS account, created,
           coalesce(closeout.amount_taken(type, data), amount) AS amount, currency
    FROM closeout.traced_objects s
    WHERE type IN ('charge', 'refund', 'payment_intent') AND created >= $1 AND created < $2
      AND CASE type WHEN 'payment_intent' THEN status = 'succeeded' ELSE closeout.result_of(status, data) <> 'failed' END
      AND operation IS NULL
      AND (type <> 'payment_intent' OR (
          SELECT id FROM closeout.objects c
          WHERE c.id = coalesce(closeout.id_in(s.data -> 'latest_charge'), s.data #>> '{charges,data,0,id}')
            AND c.type || '' = 'charge' AND c.account = s.account) IS NULL)
)
SELECT (SELECT count(*) FROM untracked) AS total,
       to_json(ARRAY(SELECT r FROM (
           SELECT type, status, currency, count(*), sum(amount) AS amount
           FROM untracked GROUP BY 1, 2, 3 ORDER BY 3, 1, 2) r)) AS money,
       to_json(ARRAY(SELECT r FROM (
           SELECT id, type, payment_intent, status, account, closeout.unix(created) AS created, amount, currency
           FROM untracked ORDER BY untracked.created, id LIMIT $3) r)) AS data;
