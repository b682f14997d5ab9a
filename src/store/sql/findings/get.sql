SELECT closeout.finding_json(f) AS item, decided_by FROM closeout.findings f WHERE id = $1;
