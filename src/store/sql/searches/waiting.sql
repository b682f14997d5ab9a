-- The operations that a search ($1 account, $2 list, begun at $3, settling if $4) was made for. A
-- look-alike may be up to $5 milliseconds older than the first attempt.
SELECT id,
       $4 AND listable AND EXISTS (
           SELECT FROM closeout.objects x
           WHERE x.type = o.expected_type AND x.created >= o.first_sent_at - $5 * interval '1 ms'
             AND x.account = o.account AND x.operation_id IS NULL
             AND (x.amount = o.asked_amount) IS NOT FALSE AND (x.currency = o.asked_currency) IS NOT FALSE
             AND NOT EXISTS (SELECT FROM closeout.operations WHERE object_id = x.id AND kind = 'create' AND follows)
       ) AS look_alike
FROM closeout.operations o
WHERE next_check <= $3 AND account = $1 AND list = $2 AND (settles_at <= $3) = $4
LIMIT 256;
