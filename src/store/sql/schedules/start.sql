-- $1, $2 name it. $3: its new import, begun at $4. $5: when the next is due, or null. Gives no row if
-- another replica has just started one.
UPDATE closeout.schedules SET import_id = $3, last_run = $4, next_run = coalesce($5, 'infinity')
WHERE account = $1 AND path = $2 AND import_id IS NULL AND next_run <= $4
RETURNING account;
