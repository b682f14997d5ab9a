-- The states exclude nothing that is at risk. They let PostgreSQL use the index of states, and skip what has settled.
SELECT currency, sum(amount)::text AS amount, count(*) AS operations
FROM closeout.reported_operations
WHERE state IN ('pending', 'unknown', 'review', 'absent') AND at_risk AND priced
GROUP BY currency ORDER BY currency;
