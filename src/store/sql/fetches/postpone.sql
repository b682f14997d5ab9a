UPDATE closeout.fetches SET due_at = $4, failures = failures + 1 WHERE (account, path, filters) = ($1, $2, $3);
