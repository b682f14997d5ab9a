INSERT INTO closeout.accounts (id) SELECT DISTINCT id FROM unnest($1::closeout.account_input[]) ORDER BY 1
ON CONFLICT DO NOTHING;
