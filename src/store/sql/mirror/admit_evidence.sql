-- Transactions that store evidence run side by side. One that records an operation whose evidence
-- may already be arriving ($1) runs alone, so that one of the two always sees the other.
SELECT CASE WHEN $1 THEN pg_advisory_xact_lock(hashtext('closeout evidence'))
            ELSE pg_advisory_xact_lock_shared(hashtext('closeout evidence')) END;
