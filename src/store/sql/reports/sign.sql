-- Signs report $1, unless it is signed. $2: who. $3: the note. $4, $5: the hashes. Run movements/take_position first.
INSERT INTO closeout.sign_offs (report_id, account, period_from, period_to, signed_by, note, report_sha256, items_sha256)
SELECT id, account, period_from, period_to, $2, $3, $4, $5 FROM closeout.reports WHERE id = $1
ON CONFLICT DO NOTHING;
