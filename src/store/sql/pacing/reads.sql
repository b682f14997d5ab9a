-- Reads are counted by the day, so this is today and the 30 days before it.
SELECT connected, purpose, sum(count)::bigint AS count, sum(count) FILTER (WHERE day = today)::bigint AS today
FROM closeout.reads, (SELECT closeout.unix(closeout.now()) / 86400) AS clock(today)
WHERE day >= (SELECT closeout.unix(closeout.now()) / 86400 - 30)
GROUP BY 1, 2;
