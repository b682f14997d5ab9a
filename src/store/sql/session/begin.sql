-- Whatever the server's default: after a wait for a lock, the next statement must see what was committed.
BEGIN ISOLATION LEVEL READ COMMITTED;
