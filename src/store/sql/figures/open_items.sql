-- Whatever blocks a close up to the cut-off, however old.
DECLARE each_row NO SCROLL CURSOR FOR
SELECT id, reference, type, state, created, amount, currency, priced, at_risk
FROM closeout.reported_operations WHERE state <> 'executed' AND blocks_close AND account = $1 AND created < $3
ORDER BY created, id;
