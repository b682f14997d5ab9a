-- Locks the keys and stamps $1 to share, and $2 for this transaction alone. The order prevents deadlocks.
SELECT count(CASE WHEN alone THEN pg_advisory_xact_lock(name) ELSE pg_advisory_xact_lock_shared(name) END)
FROM (SELECT hashtextextended(unnest($1), 0) AS name, false AS alone
      UNION ALL SELECT hashtextextended(unnest($2), 0), true
      ORDER BY 1, 2 DESC) names;
