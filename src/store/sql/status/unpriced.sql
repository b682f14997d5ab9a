-- How many of the operations with the ids $1 move money that status/money.sql cannot add up.
SELECT count(*) AS unpriced FROM closeout.reported_operations WHERE id = ANY ($1) AND moves_money AND NOT priced;
