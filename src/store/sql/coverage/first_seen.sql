SELECT coalesce((SELECT first_seen FROM closeout.accounts WHERE id = $1), closeout.now()) AS first_seen;
