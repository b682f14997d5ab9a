SELECT * FROM closeout.reports WHERE id = $1;
