SELECT * FROM closeout.findings WHERE id = $1;
