-- The close is worked out from Stripe's balance transactions, and no report reads another.

DROP FUNCTION closeout.reported_charges, closeout.previous_report, closeout.own_report, closeout.result_of,
              closeout.outcome_before;
DROP TABLE closeout.report_marks;
DROP VIEW closeout.traced_objects;
DROP FUNCTION closeout.operation_of_invoice, closeout.operation_of;

-- The functions that return a table are there to be joined. PostgreSQL merges such a function into the
-- statement that uses it, so it costs no call for each row.

-- An operation's state and result as its timeline had them just before `moment`.
CREATE FUNCTION closeout.standing_before(operation text, moment timestamptz)
RETURNS TABLE (state text, result text) LANGUAGE sql STABLE AS $$
    SELECT coalesce(t.state, 'pending'), t.result
    FROM (SELECT) AS one LEFT JOIN (SELECT state, result FROM closeout.timeline
                                    WHERE operation_id = operation AND at < moment AND state IS NOT NULL
                                    ORDER BY position DESC LIMIT 1) t ON true
$$;

-- The operation that made a Stripe object, or made something that links to it, as a Checkout Session
-- links to its intent. A call that only changed the object, such as a note on a refund, does not count.
CREATE FUNCTION closeout.maker_of(object text) RETURNS TABLE (id text) LANGUAGE sql STABLE AS $$
    (SELECT id FROM closeout.operations WHERE object_id = object COLLATE "C" AND kind = 'create' ORDER BY created)
    UNION ALL
    SELECT o.id FROM closeout.timeline t JOIN closeout.operations o ON o.id = t.operation_id
    WHERE t.kind = 'related' AND t.subject = object COLLATE "C" AND o.kind = 'create'
    LIMIT 1
$$;

-- A payout is a parent too. Without this index, a look for its invoice payment would read all its transactions.
CREATE INDEX objects_invoice_payments ON closeout.objects (parent_id) WHERE type = 'invoice_payment';

-- The operation whose money an object is, or null. A payment inherits one from its intent, invoice or
-- subscription. `stamp` is the operation id in the object's metadata.
CREATE FUNCTION closeout.operation_behind(object text, stamp text, intent text, invoice text)
RETURNS TABLE (id text) LANGUAGE sql STABLE AS $$
    SELECT coalesce(
        (SELECT id FROM closeout.operations WHERE id = stamp COLLATE "C" AND kind = 'create'),
        (SELECT id FROM closeout.maker_of(intent) WHERE intent IS NOT NULL),
        (SELECT id FROM closeout.maker_of(object)),
        -- Since API version 2025-03-31, only an invoice payment ties a payment to its invoice.
        (SELECT coalesce((SELECT id FROM closeout.maker_of(billed.id)),
                         (SELECT maker.id FROM closeout.objects i, closeout.maker_of(closeout.subscription_in(i.data)) maker
                          WHERE i.id = billed.id COLLATE "C" LIMIT 1))
         FROM (SELECT invoice WHERE invoice IS NOT NULL
               UNION ALL
               SELECT closeout.id_in(data -> 'invoice') FROM closeout.objects
               WHERE parent_id = coalesce(intent, object) COLLATE "C" AND type = 'invoice_payment'
               LIMIT 1) AS billed(id)))
    OFFSET 0 -- so that it is worked out once, however often the caller names it
$$;

-- What the close needs to know about a payment, or any other source of a balance transaction.
-- jsonb_to_record unpacks the compressed copy once, where each `->` would unpack it again.
CREATE VIEW closeout.sources AS
SELECT o.id, o.type, o.account, o.created, o.status, o.amount, o.currency, o.event_id, o.operation_id AS stamp,
       coalesce(nullif(closeout.integer_in(CASE o.type WHEN 'charge' THEN f.amount_captured
                                                       WHEN 'payment_intent' THEN f.amount_received END), 0),
                o.amount) AS taken,
       f.captured IS NOT DISTINCT FROM 'false' AS is_hold,
       f.refunded IS NOT DISTINCT FROM 'true' AS refunded,
       coalesce(closeout.id_in(f.source_transfer), closeout.id_in(f.source_transfer_reversal)) IS NOT NULL AS is_copy,
       closeout.id_in(f.payment_intent) AS payment_intent,
       coalesce(closeout.id_in(f.charge), closeout.id_in(f.latest_charge), f.charges #>> '{data,0,id}') AS charge,
       -- A refund names its payment's intent too, but does not inherit that payment's operation.
       CASE o.type WHEN 'charge' THEN closeout.id_in(f.payment_intent) END AS inherits_from,
       CASE WHEN o.type IN ('charge', 'payment_intent') THEN closeout.id_in(f.invoice) END AS invoice
FROM closeout.objects o,
     jsonb_to_record(o.data) AS f(amount_captured jsonb, amount_received jsonb, captured jsonb, refunded jsonb,
                                  source_transfer jsonb, source_transfer_reversal jsonb, payment_intent jsonb,
                                  charge jsonb, latest_charge jsonb, charges jsonb, invoice jsonb);

-- The payments and refunds that should have a balance transaction. A report finds those that lack one
-- from this index alone.
CREATE INDEX objects_payments ON closeout.objects (account, type, created) INCLUDE (id)
    WHERE type = 'refund' OR (type = 'charge' AND status IS DISTINCT FROM 'failed')
       OR (type = 'payment_intent' AND status = 'succeeded' AND operation_id IS NULL);

CREATE SEQUENCE closeout.positions;

-- Each balance transaction once more, as a narrow typed row that a report can add up quickly. Stripe never
-- changes a transaction's money or its date.
CREATE TABLE closeout.movements (
    -- The order of storing. A report takes in the rows up to its own position, and so always the same rows.
    position        bigint NOT NULL,
    created         timestamptz NOT NULL,
    gross           bigint NOT NULL,
    fee             bigint NOT NULL,
    fee_tax         bigint NOT NULL, -- the parts of `fee` that are tax,
    fee_application bigint NOT NULL, -- and that went to a platform
    account         text COLLATE "C",
    balance_type    text COLLATE "C" NOT NULL,
    currency        text COLLATE "C" NOT NULL,
    category        text COLLATE "C" NOT NULL,
    type            text COLLATE "C",
    source_id       text COLLATE "C",
    payout_id       text COLLATE "C",
    -- Set once, when an operation is found behind the source.
    operation_id    text COLLATE "C",
    traced_position bigint,
    -- From closeout.sources. All are null until the source has been stored.
    source_currency text COLLATE "C",
    source_amount   bigint,
    is_copy         boolean,
    partly_taken    boolean,
    stamp           text COLLATE "C",
    payment_intent  text COLLATE "C",
    invoice         text COLLATE "C",

    id              text COLLATE "C",
    available_on    timestamptz,
    late_for        text COLLATE "C", -- the signed report that should have had it
    PRIMARY KEY (id, account)
);
CREATE INDEX movements_created ON closeout.movements (account, created, id);
CREATE INDEX movements_source ON closeout.movements (source_id);
CREATE INDEX movements_payout ON closeout.movements (payout_id, created) WHERE payout_id IS NOT NULL;
CREATE INDEX movements_untraced ON closeout.movements (account, created) WHERE operation_id IS NULL;
CREATE INDEX movements_undescribed ON closeout.movements (account, created) WHERE source_currency IS NULL;
CREATE INDEX movements_partly_taken ON closeout.movements (account, created) WHERE partly_taken;
CREATE INDEX movements_late ON closeout.movements (account) WHERE late_for IS NOT NULL;
CREATE INDEX movements_reversals ON closeout.movements (account, created)
    WHERE category IN ('charge_failure', 'refund_failure', 'payout_reversal', 'dispute_reversal');

ALTER TABLE closeout.reports
    ADD account  text COLLATE "C" NOT NULL DEFAULT '',
    ADD position bigint; -- null in a report that 0.1.0 wrote

CREATE TABLE closeout.sign_offs (
    report_id     text COLLATE "C" PRIMARY KEY REFERENCES closeout.reports,
    account       text COLLATE "C" NOT NULL,
    period_from   timestamptz NOT NULL,
    period_to     timestamptz NOT NULL,
    signed_by     text NOT NULL,
    signed_at     timestamptz NOT NULL DEFAULT closeout.now(),
    note          text,
    report_sha256 text NOT NULL,
    items_sha256  text NOT NULL
);
CREATE INDEX sign_offs_period ON closeout.sign_offs (account, period_to);
CREATE TRIGGER sign_offs_never_change BEFORE UPDATE ON closeout.sign_offs EXECUTE FUNCTION closeout.refuse_change();

-- A transaction that takes positions holds this lock shared. Whoever holds it alone therefore knows that
-- every earlier position is committed.
CREATE FUNCTION closeout.positions_lock() RETURNS bigint LANGUAGE sql IMMUTABLE RETURN 7164794354310475891;

-- A number that is small enough to be an amount or a second, or else null.
CREATE FUNCTION closeout.figure_in(jsonb) RETURNS bigint LANGUAGE sql IMMUTABLE PARALLEL SAFE
    RETURN CASE WHEN $1 BETWEEN '-999999999999' AND '999999999999' THEN $1::bigint END;

-- The parts of a balance transaction's fee.
CREATE FUNCTION closeout.fee_parts(details jsonb) RETURNS TABLE (tax bigint, application bigint)
LANGUAGE sql IMMUTABLE AS $$
    SELECT coalesce(sum(closeout.figure_in(part -> 'amount')) FILTER (WHERE part ->> 'type' IN ('tax', 'withheld_tax')), 0)::bigint,
           coalesce(sum(closeout.figure_in(part -> 'amount')) FILTER (WHERE part ->> 'type' = 'application_fee'), 0)::bigint
    FROM jsonb_array_elements(CASE WHEN jsonb_typeof(details) = 'array' THEN details END) part
$$;

-- A stored balance transaction as a row of closeout.movements, with no position yet.
CREATE FUNCTION closeout.movement_of(t closeout.objects) RETURNS SETOF closeout.movements LANGUAGE sql STABLE AS $$
    SELECT 0::bigint, t.created, t.amount, coalesce(closeout.figure_in(f.fee), 0), parts.tax, parts.application,
           t.account, coalesce(f.balance_type, 'payments'), t.currency, coalesce(f.reporting_category, f.type, 'unknown'),
           f.type, closeout.id_in(f.source), t.parent_id, operation.id, 0::bigint,
           s.currency, s.taken, s.is_copy, s.taken < s.amount, s.stamp, s.inherits_from, s.invoice,
           t.id, to_timestamp(abs(closeout.figure_in(f.available_on))), NULL
    FROM jsonb_to_record(t.data) AS f(fee jsonb, fee_details jsonb, source jsonb, available_on jsonb,
                                      type text, reporting_category text, balance_type text)
    CROSS JOIN closeout.fee_parts(f.fee_details) parts
    -- A copy of a charge from before its capture does not say how much was taken.
    LEFT JOIN LATERAL (SELECT * FROM closeout.sources
                       WHERE id = closeout.id_in(f.source) AND account = t.account AND NOT is_hold LIMIT 1) s ON true
    CROSS JOIN closeout.operation_behind(closeout.id_in(f.source), s.stamp, s.inherits_from, s.invoice) operation
    WHERE t.created IS NOT NULL AND t.amount IS NOT NULL AND t.currency IS NOT NULL
$$;

-- Its plans are kept, so a table that is small today must not get a plan that reads all of it.
CREATE FUNCTION closeout.keep_movement() RETURNS trigger LANGUAGE plpgsql
SET enable_seqscan = off SET plan_cache_mode = force_generic_plan SET jit = off AS $$
DECLARE
    movement closeout.movements;
BEGIN
    IF TG_OP = 'UPDATE' AND EXISTS (SELECT FROM closeout.movements WHERE id = NEW.id AND account = NEW.account) THEN
        UPDATE closeout.movements SET payout_id = NEW.parent_id
        WHERE id = NEW.id AND account = NEW.account AND payout_id IS DISTINCT FROM NEW.parent_id;
        RETURN NULL;
    END IF;
    SELECT * INTO movement FROM closeout.movement_of(NEW);
    IF FOUND THEN
        PERFORM pg_advisory_xact_lock_shared(closeout.positions_lock());
        movement.position := nextval('closeout.positions');
        movement.late_for := (SELECT report_id FROM closeout.sign_offs
                              WHERE account = NEW.account AND period_to > NEW.created AND period_from <= NEW.created
                              ORDER BY period_to LIMIT 1);
        INSERT INTO closeout.movements VALUES (movement.*) ON CONFLICT DO NOTHING;
    END IF;
    RETURN NULL;
END $$;

CREATE TRIGGER objects_keep_movement AFTER INSERT OR UPDATE ON closeout.objects
    FOR EACH ROW WHEN (NEW.type = 'balance_transaction') EXECUTE FUNCTION closeout.keep_movement();

INSERT INTO closeout.movements
SELECT m.* FROM closeout.objects t, closeout.movement_of(t) m WHERE t.type = 'balance_transaction' ORDER BY t.created;

DROP INDEX closeout.events_failures;
CREATE INDEX events_endings ON closeout.events (created)
    WHERE type IN ('payout.failed', 'payout.canceled', 'refund.failed', 'refund.updated', 'charge.dispute.closed',
                   'charge.expired', 'payout.reconciliation_completed');

-- When a payment, refund or payout failed, a hold lapsed, or a dispute was closed. Stripe's objects do not say,
-- so it is the first event or balance transaction that tells of it. Two can tell of one ending from either side
-- of a cut-off, so this looks a day further back than `moment`.
CREATE FUNCTION closeout.endings_since(of_account text, moment timestamptz)
RETURNS TABLE (object_id text, at timestamptz) LANGUAGE sql STABLE AS $$
    SELECT object_id, min(created) FROM (
        SELECT object_id, created FROM closeout.events
        WHERE type IN ('payout.failed', 'payout.canceled', 'refund.failed', 'refund.updated', 'charge.dispute.closed',
                       'charge.expired')
          AND account = of_account AND created >= moment - interval '24 hours'
          -- A canceled refund has no event of its own. PostgreSQL refuses some \u escapes, and none matters here.
          AND CASE WHEN type <> 'refund.updated' THEN true
                   WHEN body LIKE '%"canceled"%' THEN (
                       SELECT data #>> '{object,status}' = 'canceled' AND data #> '{previous_attributes,status}' IS NOT NULL
                       FROM (SELECT replace(body, E'\\u', E'\\n')::json -> 'data') AS change(data)) END
        UNION ALL
        SELECT source_id, created FROM closeout.movements
        WHERE category IN ('charge_failure', 'refund_failure', 'payout_reversal', 'dispute_reversal')
          AND account = of_account AND created >= moment - interval '24 hours') signs
    GROUP BY 1
$$;

-- Each finding with the account that it is about. One with no operation begins its subject with that account.
CREATE VIEW closeout.account_findings AS
SELECT f.id, f.kind, f.operation_id, f.subject, f.object_id, f.message, f.created, f.decided_at, f.decided_by,
       f.reason, o.created AS operation_created,
       coalesce(o.account,
                CASE WHEN f.kind = 'orphan' THEN (SELECT account FROM closeout.objects WHERE id = f.object_id LIMIT 1) END,
                substring(f.subject COLLATE "C" FROM '^(acct_\S+) '), '') AS account
FROM closeout.findings f LEFT JOIN closeout.operations o ON o.id = f.operation_id;

-- The transactions that were found after their period was signed off, and have no finding yet.
CREATE VIEW closeout.late_movements AS
SELECT * FROM closeout.movements m
WHERE late_for IS NOT NULL
  AND NOT EXISTS (SELECT FROM closeout.findings
                  WHERE coalesce(operation_id, '') = '' AND kind = 'late_transaction' AND subject = m.account || ' ' || m.id);

-- Readings of GET /v1/balance: see include/core/funds.h. Only those that are still needed are kept.
CREATE TABLE closeout.balance_readings (
    id         bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    account    text COLLATE "C" NOT NULL,
    taken_at   timestamptz NOT NULL,
    as_of      timestamptz, -- its funds are those just before this second; null if it failed
    error      text,
    denied     text,        -- the path that the key may not read
    -- The next three are set when it is compared with the last sound reading.
    compared_from timestamptz,
    position   bigint,
    sound      boolean NOT NULL DEFAULT false, -- it agreed, or a person accepted its difference
    relist_id  text COLLATE "C" -- the import that looks again for what it lacks
);
CREATE INDEX balance_readings_account ON closeout.balance_readings (account, id);

CREATE TABLE closeout.balance_funds (
    reading_id   bigint REFERENCES closeout.balance_readings ON DELETE CASCADE,
    balance_type text COLLATE "C",
    currency     text COLLATE "C",
    amount       bigint, -- a busy account's reading can leave several possible
    difference   bigint NOT NULL,
    PRIMARY KEY (reading_id, balance_type, currency, amount)
);
CREATE VIEW closeout.balance_fund_input AS SELECT * FROM closeout.balance_funds WHERE false;

-- The operations that met a 500. The usual one met a single real 500 and then only Stripe's saved copies of it,
-- which its own counters show. For any other, the attempts in its timeline are read.
CREATE VIEW closeout.server_errors AS
SELECT id, account, created, first_500_at, state, resolved_by,
       -- A webhook can close an operation before its 500 is reported, which counts as no time at all.
       CASE WHEN resolved_at IS NOT NULL
            THEN greatest(floor(date_part('epoch', resolved_at)) - floor(date_part('epoch', first_500_at)), 0)::bigint
       END AS seconds,
       CASE WHEN last_status = 500 AND attempts = replays + 1 THEN 1 ELSE (
           SELECT count(*) FROM closeout.timeline
           WHERE operation_id = o.id AND kind = 'attempt' AND detail::jsonb @> '{"status": 500, "replayed": false}')
       END AS failures,
       CASE WHEN replays = 0 OR (last_status = 500 AND attempts = replays + 1) THEN replays ELSE (
           SELECT count(*) FROM closeout.timeline
           WHERE operation_id = o.id AND kind = 'attempt' AND detail::jsonb @> '{"status": 500, "replayed": true}')
       END AS replays
FROM closeout.operations o WHERE first_500_at IS NOT NULL;
