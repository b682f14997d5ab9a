-- mirror/lock_names, for a transaction that records nothing. It takes its locks in the same order.
SELECT count(pg_advisory_xact_lock_shared(name)) FROM (SELECT hashtextextended(unnest($1), 0) AS name ORDER BY 1) names;
