-- Completes account $1's movements from $2 to $3 that were stored before their source.
UPDATE closeout.movements m
SET (source_currency, source_amount, is_copy, partly_taken, stamp, payment_intent, invoice) =
    (s.currency, s.taken, s.is_copy, s.taken < s.amount, s.stamp, s.inherits_from, s.invoice)
FROM closeout.sources s
WHERE m.account = $1 AND m.created >= $2 AND m.created < $3 AND m.source_currency IS NULL
  AND s.id = m.source_id AND s.account = $1 AND s.currency IS NOT NULL AND NOT s.is_hold;
