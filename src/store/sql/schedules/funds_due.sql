-- The ranges of `created` that hold account $1's pending balance transactions that should be available
-- by $3. Gives none if they were last asked for after $4, or while a schedule is reading their list $2.
--
-- Stripe cannot list by `available_on`. Neighbours share a range unless a page ($5) of other transactions
-- lies between them, so a day's payments cost a read for each page, and a lone reserve from months ago
-- costs one. More than a day between them also parts them, since the mirror may lack what lies there.
WITH turn AS (
    UPDATE closeout.accounts SET funds_checked_at = $3
    WHERE id = $1 AND funds_checked_at <= $4
      AND NOT EXISTS (SELECT FROM closeout.imports
                      WHERE NOT concluded AND state = 'running' AND purpose = 'scheduled'
                        AND account = $1 AND path = $2)
    RETURNING id
), due AS (
    SELECT created, lag(created) OVER (ORDER BY created) AS previous
    FROM (SELECT DISTINCT created FROM closeout.objects
          WHERE EXISTS (SELECT FROM turn) AND type = 'balance_transaction' AND status = 'pending'
            AND account = $1 AND created IS NOT NULL AND data -> 'available_on' <= to_jsonb(closeout.unix($3))) seconds
), numbered AS (
    SELECT created, count(*) FILTER (WHERE starts_range) OVER (ORDER BY created) AS number
    FROM (SELECT created,
                 CASE WHEN previous IS NULL OR created - previous > interval '1 day' THEN true
                      ELSE EXISTS (SELECT FROM closeout.objects o
                                   WHERE type = 'balance_transaction' AND account = $1
                                     AND o.created > due.previous AND o.created < due.created
                                   OFFSET $5 - 1) END AS starts_range
          FROM due) marked
)
SELECT closeout.unix(min(created)) AS from_second, closeout.unix(max(created)) AS to_second
FROM numbered GROUP BY number;
