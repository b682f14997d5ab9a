UPDATE closeout.imports SET concluded = true WHERE id = $1 AND state IN ('complete', 'failed');
