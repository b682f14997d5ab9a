INSERT INTO closeout.balance_funds SELECT * FROM unnest($1::closeout.balance_fund_input[]);
