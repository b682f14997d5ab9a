-- The disputes that may have been open at some time in the period. $6: the statuses of a closed one.
SELECT d.id, d.created, d.status, d.amount, d.currency, closeout.id_in(data -> 'charge') AS charge_id,
       data ->> 'reason' AS reason, to_timestamp(abs(closeout.figure_in(data #> '{evidence_details,due_by}'))) AS due_by,
       ended.at AS closed_at, fees.fee, fees.currency AS fee_currency
FROM closeout.objects d
LEFT JOIN closeout.endings_since($1, $2) ended ON ended.object_id = d.id
CROSS JOIN LATERAL (SELECT sum(fee)::bigint AS fee, min(currency) AS currency FROM closeout.movements
                    WHERE source_id = d.id AND account = $1 AND created < $3 AND position <= $4) fees
WHERE d.type = 'dispute' AND d.account = $1 AND d.created < $3 AND d.amount IS NOT NULL AND d.currency IS NOT NULL
  AND (d.created >= $2 OR ended.at >= $2 OR d.status <> ALL ($6))
ORDER BY d.created, d.id;
