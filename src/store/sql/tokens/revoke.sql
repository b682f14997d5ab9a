-- $1: an id, or the name of a live token.
UPDATE closeout.tokens SET revoked_at = coalesce(revoked_at, closeout.now())
WHERE id = $1 OR (name = $1 AND revoked_at IS NULL)
RETURNING id, name, role, created, created_by, revoked_at;
