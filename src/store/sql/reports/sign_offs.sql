SELECT * FROM closeout.sign_offs WHERE report_id = ANY ($1);
