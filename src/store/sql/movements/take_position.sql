-- Waits for every transaction that is storing movements, and keeps new ones out until this one ends.
SELECT nextval('closeout.positions') AS position FROM pg_advisory_xact_lock(closeout.positions_lock());
