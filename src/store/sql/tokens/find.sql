SELECT name, role FROM closeout.tokens WHERE hash = $1 AND revoked_at IS NULL;
