DELETE FROM closeout.balance_funds WHERE reading_id = $1;
