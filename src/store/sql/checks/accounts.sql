-- The accounts that have an open finding of the kinds $1, or a late transaction with no finding yet.
SELECT account FROM closeout.account_findings WHERE decided_at IS NULL AND kind = ANY ($1)
UNION SELECT account FROM closeout.late_movements;
