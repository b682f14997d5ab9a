-- 0.1.0 stored identity numbers, bank account numbers, passwords and links that give access. The rules
-- that know them are in C, so src/upgrade/blanking.c does the work, in this transaction.

-- That step finds rows again by their address, which another writer would change.
LOCK closeout.operations, closeout.events, closeout.objects, closeout.timeline, closeout.findings,
     closeout.outbox, closeout.reports, closeout.report_deliveries, closeout.imports, closeout.schedules
IN EXCLUSIVE MODE;
