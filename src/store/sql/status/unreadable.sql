SELECT nullif(account, '') AS account, path, error FROM closeout.schedules WHERE error IS NOT NULL LIMIT 100;
