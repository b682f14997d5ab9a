SELECT livemode, account_id FROM closeout.installation;
