SELECT id, name, role, created, created_by, revoked_at FROM closeout.tokens WHERE hash = $1 AND revoked_at IS NULL;
