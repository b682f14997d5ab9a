-- Whether any operation has one of the callers' keys $1, or follows one of the objects $2.
SELECT EXISTS (SELECT FROM closeout.operations WHERE idempotency_key = ANY ($1) AND callers_key)
    OR EXISTS (SELECT FROM closeout.operations WHERE object_id = ANY ($2) AND follows) AS would_match;
