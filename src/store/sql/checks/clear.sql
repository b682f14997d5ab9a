-- Closes finding $1 with the reason $2. Its subject is set free, so that the same trouble can be raised again.
UPDATE closeout.findings
SET decided_at = closeout.now(), decided_by = 'closeout', reason = $2, subject = subject || ' ' || id
WHERE id = $1 AND decided_at IS NULL;
