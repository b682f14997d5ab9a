-- From the catalogs, since a name look-up may be cached from before the lock was won.
SELECT EXISTS (SELECT FROM pg_namespace WHERE nspname = 'closeout') AS has_schema,
       EXISTS (SELECT FROM pg_tables WHERE schemaname = 'closeout' AND tablename = 'migrations') AS has_table;
