-- Account $1's open findings of the kinds $2.
SELECT id, kind, subject, object_id FROM closeout.account_findings
WHERE decided_at IS NULL AND kind = ANY ($2) AND account = $1;
