UPDATE closeout.schedules SET next_run = $3 WHERE account = $1 AND path = $2 AND next_run > $3;
