-- For each of the request hashes $1, the operations that guard it. One whose attempts have ended refuses
-- a twin at once, and otherwise the oldest attempt is the one to wait for.
SELECT twin.operation, false AS has_open_finding
FROM unnest($1) AS request(hash),
LATERAL (SELECT o AS operation FROM closeout.operations o WHERE request_hash = hash AND guards_twins
         ORDER BY at_risk DESC, in_flight > 0, last_attempt_at LIMIT 2) twin;
