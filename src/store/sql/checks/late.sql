-- Up to $2 of account $1's transactions that were found after their period was signed off, and have no finding yet.
SELECT id, late_for, gross - fee AS net, currency FROM closeout.late_movements WHERE account = $1 ORDER BY created, id LIMIT $2;
