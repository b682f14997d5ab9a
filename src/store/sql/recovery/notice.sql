-- If the database has begun a new incarnation, operations may have been lost from $1 seconds before
-- the newest one that it has, until now.
UPDATE closeout.installation
SET incarnation = closeout.incarnation(),
    noticed_at = closeout.now(),
    maybe_forgotten = maybe_forgotten + int8multirange(int8range(
        closeout.unix(least(coalesce((SELECT max(created) FROM closeout.operations), created), closeout.now())) - $1,
        closeout.unix(closeout.now()), '[]'))
WHERE incarnation <> closeout.incarnation();
