-- The same days as in pacing/reads, so that a payment counts for as long as the reads that it caused.
-- Counting stops where the budget would be past anything that the rate allows.
SELECT count(*) FILTER (WHERE account = '') AS own, count(*) FILTER (WHERE account <> '') AS connected
FROM (SELECT account FROM closeout.objects
      WHERE type = 'charge' AND created >= (SELECT to_timestamp((closeout.unix(closeout.now()) / 86400 - 30) * 86400))
      ORDER BY created DESC LIMIT 100000) recent;
