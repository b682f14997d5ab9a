-- Brings forward every schedule that has not yet read up to the second $1.
UPDATE closeout.schedules SET next_run = least(next_run, last_run + interval '2 s')
WHERE done_second < $1 AND error IS NULL;
