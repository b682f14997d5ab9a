-- One transaction at a time changes account $1's readings.
SELECT true FROM pg_advisory_xact_lock(hashtext('closeout.balance_readings'), hashtext($1));
