-- A window's lease, and where one page has moved its checkpoint: Checkpoint in
-- include/store/checkpoints.h.
CREATE VIEW closeout.checkpoint_input AS
SELECT w.import_id, w.number, w.fence, w.step,
       w.cursor, w.floor_second, w.top_second, w.reached_second, w.done,
       w.from_second AS covered_from, w.to_second AS covered_to,
       true AS has_page, p.first_id, p.last_id, p.new, p.changed, p.unchanged,
       w.kind AS spawned_kind, w.from_second AS spawned_from, w.to_second AS spawned_to,
       w.floor_second AS spawned_floor, w.restarts AS spawned_restarts
FROM closeout.import_windows w, closeout.import_pages p WHERE false;

-- A new import: Import in include/store/imports.h, and the number of its first windows.
CREATE VIEW closeout.import_input AS
SELECT id, purpose, account, path, filters, parent_id, from_second, to_second, page_size, children,
       repairs_gap, created, windows
FROM closeout.imports WHERE false;

-- Whether an open operation waits for the read, which then shares the budget of searches.
ALTER TABLE closeout.fetches ADD for_operation boolean NOT NULL DEFAULT false;
CREATE VIEW closeout.wanted_fetch_input AS
SELECT account, path, filters, type, object_id, is_list, for_user, due_at, for_operation
FROM closeout.fetches WHERE false;

-- Reads for a report come before users' imports, and take their priority.
UPDATE closeout.import_windows SET priority = priority + 1 WHERE priority >= 5;
CREATE INDEX imports_reports ON closeout.imports (account, path, to_second) WHERE purpose = 'report';

-- Nothing is known to have happened on a connected account since this moment; null if nothing ever has.
-- `scheduled` now turns false whenever the account's next runs have to be worked out again.
ALTER TABLE closeout.accounts ADD quiet_since timestamptz;
UPDATE closeout.accounts a SET quiet_since = least(latest.created, closeout.now())
FROM (SELECT account, max(created) AS created FROM closeout.objects WHERE account <> '' GROUP BY 1) latest
WHERE a.id = latest.account AND latest.created IS NOT NULL;
CREATE VIEW closeout.account_input AS SELECT id, quiet_since FROM closeout.accounts WHERE false;
