-- The operations at the addresses $1 get the parameters $2 and the hashes $3. One that Closeout sends loses
-- its body, so it gets the sign $4, which stops its key. If it is open, the timers then work out its state.
UPDATE closeout.operations o
SET params = n.params, secrets_hash = n.secrets_hash, body = NULL, send_at = NULL,
    signs = CASE WHEN way = 'sent' THEN signs | $4 ELSE signs END,
    due_at = CASE WHEN way = 'sent' AND state IN ('pending', 'unknown') THEN closeout.now() ELSE due_at END
FROM unnest($1::tid[], $2, $3) AS n(address, params, secrets_hash)
WHERE o.ctid = n.address;
