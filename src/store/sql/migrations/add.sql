INSERT INTO closeout.migrations (name) VALUES ($1);
