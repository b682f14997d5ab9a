-- Whatever blocks a close up to the cut-off, however old.
-- `unresolved` excludes nothing more. It lets PostgreSQL use the index of states, and skip what has settled.
DECLARE each_row NO SCROLL CURSOR FOR
SELECT id, reference, type, state, created, amount, currency, priced, at_risk
FROM closeout.reported_operations WHERE unresolved AND blocks_close AND account = $1 AND created < $3
ORDER BY created, id;
