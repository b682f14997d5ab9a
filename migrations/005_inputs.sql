-- The rows that statements take in bulk (DbTable in include/store/value.h). Each is declared as a view
-- of nothing, which borrows its columns' types and, unlike a table's own row type, keeps its shape when
-- the table gains a column: a replica that has not been upgraded yet can go on writing.

CREATE VIEW closeout.operation_input AS SELECT * FROM closeout.operations WHERE false;

CREATE VIEW closeout.operation_change_input AS
SELECT id, signs, attempts, replays, in_flight, checks, last_status, last_attempt_at, first_500_at,
       silence_at, send_at, basis, object_id, object_type, object_status, object_created, object_version,
       outcome, amount, currency, evidence_source, evidence_id, verdict, searched_through,
       declared_absent_at, superseded_by, state, result, resolved_by, resolved_at, changed_at, version,
       follows, due_at, next_check, settles_at
FROM closeout.operations WHERE false;

CREATE VIEW closeout.timeline_input AS
SELECT operation_id, kind, subject, at, state, result, detail FROM closeout.timeline WHERE false;

CREATE VIEW closeout.event_input AS SELECT * FROM closeout.events WHERE false;

CREATE VIEW closeout.object_input AS
SELECT id, type, account, version, tied, deleted, created, status, amount, currency, operation_id,
       parent_id, event_id, api_version, data::text
FROM closeout.objects WHERE false;

CREATE VIEW closeout.child_input AS SELECT id, type, account, parent_id FROM closeout.objects WHERE false;

CREATE VIEW closeout.whole_list_input AS
SELECT account, type, parent_id, version FROM closeout.objects WHERE false;

CREATE VIEW closeout.finding_input AS
SELECT id, kind, operation_id, subject, object_id, message, created, true AS notify
FROM closeout.findings WHERE false;

CREATE VIEW closeout.callback_input AS SELECT id, type, data, created FROM closeout.outbox WHERE false;

CREATE VIEW closeout.callback_end_input AS SELECT id, last_error, due_at FROM closeout.outbox WHERE false;

CREATE VIEW closeout.fetch_input AS
SELECT account, path, filters, type, object_id, is_list, for_user, due_at FROM closeout.fetches WHERE false;

CREATE VIEW closeout.window_input AS
SELECT import_id, number, path, filters, kind, timed, covers, from_second, to_second, restarts, cursor,
       floor_second, priority, connected
FROM closeout.import_windows WHERE false;

CREATE VIEW closeout.window_lease_input AS
SELECT import_id, number, fence, 0::bigint AS term FROM closeout.import_windows WHERE false;
