UPDATE closeout.balance_readings SET compared_from = $2, position = $3, sound = $4, relist_id = $5 WHERE id = $1;
