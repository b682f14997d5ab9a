-- The transactions of the payouts $6, by type. Stripe lists a payout's own transaction among them.
SELECT payout_id, type, currency, count(*), sum(gross)::bigint AS gross, sum(fee)::bigint AS fee
FROM closeout.movements
WHERE payout_id = ANY ($6) AND account = $1 AND source_id IS DISTINCT FROM payout_id
GROUP BY 1, 2, 3 ORDER BY 1, 2, 3;
