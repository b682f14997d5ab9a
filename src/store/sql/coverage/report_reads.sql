-- The reads that reports have started of account $1's list $2 within the seconds $3 to $4, and that are
-- under way or have ended since $5.
SELECT bool_or(state = 'running') AS running, sum(new + changed + unchanged)::bigint AS objects,
       max(finished) AS last_ended, max(last_error) FILTER (WHERE state = 'failed') AS refusal,
       max(last_error) FILTER (WHERE state = 'running') AS trouble
FROM closeout.imports
WHERE purpose = 'report' AND account = $1 AND path = $2 AND to_second >= $3 AND from_second <= $4
  AND (state = 'running' OR finished >= $5);
