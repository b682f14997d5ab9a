-- Account $1's import $2 ended: complete up to the second $3, or with the error $4. What it found may
-- change when the account is read next.
WITH reconsidered AS (UPDATE closeout.accounts SET scheduled = false WHERE id = $1 AND scheduled)
UPDATE closeout.schedules SET import_id = NULL, done_second = greatest(done_second, $3), error = $4,
    account_gone = $5
WHERE account = $1 AND import_id = $2;
