-- For a transaction that loses nothing if a crash forgets it.
SELECT set_config('synchronous_commit', 'off', true);
