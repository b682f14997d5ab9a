-- What the guards against a second charge need to know.

-- The new fields of Operation in include/core/operation.h, which explains them.
ALTER TABLE closeout.operations
    ADD moves_money    boolean NOT NULL DEFAULT true,
    ADD payable        boolean NOT NULL DEFAULT false,
    ADD confirms       boolean NOT NULL DEFAULT false,
    ADD repeat         text,
    ADD request_hash   text COLLATE "C",
    ADD given_key      text COLLATE "C",
    ADD target_before  text,
    ADD target_through timestamptz,
    ADD look_alike     text COLLATE "C",
    ADD at_risk        boolean NOT NULL DEFAULT false,
    ADD blocks_close   boolean NOT NULL DEFAULT false,
    ADD needs_decision boolean NOT NULL DEFAULT false,
    ADD guards_twins   boolean NOT NULL DEFAULT false;

-- The rows take new names, so that a 0.1.0 replica, which lacks the guards, can no longer write one.
DROP VIEW closeout.operation_input, closeout.operation_change_input;

CREATE VIEW closeout.operation_row AS SELECT * FROM closeout.operations WHERE false;

CREATE VIEW closeout.operation_change_row AS
SELECT id, signs, attempts, replays, in_flight, checks, last_status, last_attempt_at, first_500_at,
       silence_at, send_at, basis, object_id, object_type, object_status, object_created, object_version,
       outcome, amount, currency, evidence_source, evidence_id, verdict, searched_through,
       declared_absent_at, superseded_by, state, result, resolved_by, resolved_at, changed_at, version,
       follows, due_at, next_check, settles_at, target_through, look_alike, at_risk, blocks_close,
       needs_decision, guards_twins
FROM closeout.operations WHERE false;
