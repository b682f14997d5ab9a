-- The level is named because the server's default may be stricter. After waiting for an operation's
-- lock, the next statement must see what the lock's last holder committed.
BEGIN ISOLATION LEVEL READ COMMITTED;
