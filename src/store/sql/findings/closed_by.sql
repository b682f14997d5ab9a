SELECT decided_by FROM closeout.findings WHERE id = $1;
