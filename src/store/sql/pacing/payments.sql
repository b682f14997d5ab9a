-- Counting stops where the budget would be past anything that the rate allows.
SELECT count(*) FILTER (WHERE account = '') AS own, count(*) FILTER (WHERE account <> '') AS connected,
       (SELECT count(*) - 1 FROM closeout.accounts) AS accounts
FROM (SELECT account FROM closeout.objects
      WHERE type = 'charge' AND created > (SELECT closeout.now() - interval '30 days')
      ORDER BY created DESC LIMIT 100000) recent;
