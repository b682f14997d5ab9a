SELECT balance_type, currency, amount, difference FROM closeout.balance_funds WHERE reading_id = $1 ORDER BY 1, 2, 3;
