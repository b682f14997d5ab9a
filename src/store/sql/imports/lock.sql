SELECT state, purpose FROM closeout.imports WHERE id = $1 FOR UPDATE;
