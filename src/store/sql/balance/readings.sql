-- Account $1's latest reading, and the last sound one before it.
SELECT r.*, coalesce(i.state = 'running', false) AS relisting
FROM closeout.balance_readings r LEFT JOIN closeout.imports i ON i.id = r.relist_id
WHERE r.account = $1 AND (r.sound OR r.id = (SELECT max(id) FROM closeout.balance_readings WHERE account = $1))
ORDER BY r.id DESC LIMIT 2;
