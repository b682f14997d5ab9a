-- $1: the start of the first period. $2: a period's length in seconds. $3: the most operations to count.
SELECT (closeout.unix(created) - closeout.unix($1)) / $2 AS period, state, result, count(*) AS count
FROM (SELECT created, state, result FROM closeout.operations
      WHERE created >= $1 ORDER BY created DESC LIMIT $3) newest
GROUP BY 1, 2, 3
ORDER BY 1;
