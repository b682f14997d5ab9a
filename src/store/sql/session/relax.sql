-- Lets this transaction commit without waiting for the disk. Use it only where a crash that
-- undoes the commit loses nothing.
SELECT set_config('synchronous_commit', 'off', true);
