-- Account $1 has been away too long: its coverage no longer holds, and its event list ($2) can only
-- resume at the second $3. Gives those of the types $4 that it has objects of.
WITH forgotten AS (DELETE FROM closeout.coverage WHERE account = $1),
     resumed AS (UPDATE closeout.schedules SET done_second = $3 WHERE account = $1 AND path = $2)
SELECT t.type FROM unnest($4) AS t(type)
WHERE EXISTS (SELECT FROM closeout.objects WHERE type = t.type AND account = $1);
