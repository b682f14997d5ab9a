-- After a change of settings, no run waits longer than its new pause: $2 for the event list $1,
-- and $3 for the others.
UPDATE closeout.schedules
SET next_run = least(next_run, last_run + CASE WHEN path = $1 THEN $2 ELSE $3 END * interval '1 ms')
WHERE account = '';
