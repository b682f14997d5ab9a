SELECT connected, purpose, sum(count)::bigint AS count
FROM closeout.reads
WHERE day >= (SELECT closeout.unix(closeout.now()) / 86400 - 30)
GROUP BY 1, 2;
