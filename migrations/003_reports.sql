-- Reports, and the definitions that their statements share.

CREATE TABLE closeout.reports (
    id            text COLLATE "C" PRIMARY KEY,
    schedule      text NOT NULL,
    period_from   timestamptz NOT NULL,
    period_to     timestamptz NOT NULL, -- not included
    timezone      text NOT NULL,
    created       timestamptz NOT NULL, -- when its snapshot was taken
    can_close     boolean NOT NULL,
    blocker_count bigint NOT NULL,
    model         text COMPRESSION lz4 NOT NULL -- the JSON that every format is made from
);
CREATE UNIQUE INDEX reports_once ON closeout.reports (schedule, period_from) WHERE schedule <> 'on_demand';
CREATE INDEX reports_period ON closeout.reports (period_to);

CREATE FUNCTION closeout.refuse_change() RETURNS trigger LANGUAGE plpgsql
    AS $$ BEGIN RAISE EXCEPTION 'a written report never changes'; END $$;
CREATE TRIGGER reports_never_change BEFORE UPDATE ON closeout.reports EXECUTE FUNCTION closeout.refuse_change();

-- What a report saw, where a later one could not otherwise tell. reports/add.sql says what.
CREATE TABLE closeout.report_marks (
    report_id text COLLATE "C" REFERENCES closeout.reports ON DELETE CASCADE,
    subject   text COLLATE "C", -- the id of an operation, or of a Stripe object
    outcome   text NOT NULL,
    PRIMARY KEY (report_id, subject)
);

-- Where each schedule's first period begins. Every later one begins where the one before ended.
CREATE TABLE closeout.report_schedules (
    schedule text PRIMARY KEY,
    since    timestamptz NOT NULL
);

CREATE TABLE closeout.report_deliveries (
    report_id    text COLLATE "C" REFERENCES closeout.reports ON DELETE CASCADE,
    channel      text,
    due_at       timestamptz NOT NULL,
    attempts     bigint NOT NULL DEFAULT 0,
    last_error   text,
    delivered_at timestamptz,
    PRIMARY KEY (report_id, channel)
);
CREATE INDEX report_deliveries_due ON closeout.report_deliveries (due_at) WHERE delivered_at IS NULL;

-- None of these has an entry for an operation that simply worked.
CREATE INDEX operations_changed_late ON closeout.operations (changed_at)
    WHERE changed_at - created > interval '1 minute';
CREATE INDEX events_failures ON closeout.events (created)
    WHERE type IN ('payout.failed', 'payout.canceled', 'refund.failed', 'refund.updated');
CREATE INDEX timeline_decisions ON closeout.timeline (at) WHERE kind = 'decision';
CREATE INDEX imports_repairs ON closeout.imports (account, created) WHERE repairs_gap;
CREATE INDEX imports_payouts ON closeout.imports (parent_id)
    WHERE path = '/v1/balance_transactions' AND parent_id IS NOT NULL;

-- What was really taken of a payment, which is less than its amount after a partial capture.
CREATE FUNCTION closeout.amount_taken(type text, data jsonb) RETURNS bigint LANGUAGE sql IMMUTABLE
    RETURN nullif(closeout.integer_in(
        data -> CASE type WHEN 'charge' THEN 'amount_captured' WHEN 'payment_intent' THEN 'amount_received' END), 0);

-- The result of a charge, a refund or a payout. An uncaptured charge is only a hold, and is marked
-- refunded when the hold is let go.
CREATE FUNCTION closeout.result_of(status text, data jsonb) RETURNS text LANGUAGE sql IMMUTABLE
    RETURN CASE WHEN status IN ('failed', 'canceled') THEN 'failed'
                WHEN data -> 'captured' = 'false'
                THEN CASE WHEN data -> 'refunded' = 'true' THEN 'failed' ELSE 'processing' END
                WHEN status IN ('succeeded', 'paid') THEN 'succeeded'
                ELSE 'processing' END;

-- Only a create's amount may be added up: a confirm or a capture acts on the same payment. A refund
-- or a capture names no currency, so until its object is seen it has that of the payment.
CREATE VIEW closeout.reported_operations AS
SELECT id, reference, expected_type AS type, state, result, coalesce(result, state) AS outcome, created,
       changed_at, first_500_at, replays, resolved_by, resolved_at, known.currency,
       CASE WHEN result = 'succeeded' AND kind = 'create' AND object_type IN ('payment_intent', 'charge')
            THEN coalesce((SELECT closeout.amount_taken(s.type, s.data) FROM closeout.objects s
                           WHERE (s.id, s.type, s.account) = (o.object_id, o.object_type, o.account)), amount)
            ELSE amount END AS amount,
       kind = 'create' AND amount IS NOT NULL AND known.currency IS NOT NULL AS is_money,
       state IN ('pending', 'unknown', 'review')
           OR (state = 'absent' AND resolved_by <> 'decision' AND superseded_by IS NULL) AS unresolved
FROM closeout.operations o,
LATERAL (SELECT lower(coalesce(o.currency, CASE WHEN o.amount IS NOT NULL THEN (
    SELECT s.currency FROM closeout.objects s
    WHERE s.id = coalesce(o.target_id, o.params::json ->> 'payment_intent', o.params::json ->> 'charge') COLLATE "C"
      AND s.account = o.account LIMIT 1) END))) AS known(currency);

-- The operation that made or changed a Stripe object, stamped it, or is linked to it.
CREATE FUNCTION closeout.operation_of(object text) RETURNS text LANGUAGE plpgsql STABLE STRICT AS $$
BEGIN
    RETURN coalesce(
        (SELECT id FROM closeout.operations WHERE object_id = object COLLATE "C"
         ORDER BY kind <> 'create', created LIMIT 1),
        (SELECT o.id FROM closeout.objects s JOIN closeout.operations o ON o.id = s.operation_id
         WHERE s.id = object COLLATE "C" LIMIT 1),
        (SELECT operation_id FROM closeout.timeline WHERE kind = 'related' AND subject = object COLLATE "C" LIMIT 1));
END $$;

-- An invoice's subscription, in API versions since 2025-03-31 and before.
CREATE FUNCTION closeout.subscription_in(invoice jsonb) RETURNS text LANGUAGE sql IMMUTABLE PARALLEL SAFE
    RETURN coalesce(closeout.id_in(invoice #> '{parent,subscription_details,subscription}'),
                    closeout.id_in(invoice -> 'subscription'));

-- The operation behind an invoice, or behind its subscription.
CREATE FUNCTION closeout.operation_of_invoice(invoice text) RETURNS text LANGUAGE plpgsql STABLE STRICT AS $$
BEGIN
    RETURN coalesce(
        closeout.operation_of(invoice),
        (SELECT closeout.operation_of(closeout.subscription_in(data)) FROM closeout.objects
         WHERE id = invoice COLLATE "C" LIMIT 1));
END $$;

-- Stripe's objects, each with the operation behind it, if any. A payment inherits one from its intent,
-- invoice or subscription; a refund does not inherit its payment's.
CREATE VIEW closeout.traced_objects AS
SELECT s.id, s.type, s.account, s.created, s.status, s.amount, s.currency, s.data,
       coalesce(
           (SELECT id FROM closeout.operations WHERE id = s.operation_id),
           closeout.operation_of(s.id),
           CASE WHEN s.type IN ('charge', 'payment_intent') THEN coalesce(
               closeout.operation_of(closeout.id_in(s.data -> 'payment_intent')),
               closeout.operation_of(closeout.id_in(s.data -> 'latest_charge')),
               closeout.operation_of_invoice(coalesce(
                   closeout.id_in(s.data -> 'invoice'),
                   (SELECT closeout.id_in(data -> 'invoice') FROM closeout.objects
                    WHERE parent_id = coalesce(closeout.id_in(s.data -> 'payment_intent'), s.id)
                      AND type || '' = 'invoice_payment' LIMIT 1))))
           END) AS operation
FROM closeout.objects s;

-- An operation's result, or else its state, as its timeline had it just before `moment`.
CREATE FUNCTION closeout.outcome_before(operation text, moment timestamptz) RETURNS text LANGUAGE sql STABLE
    RETURN coalesce((SELECT coalesce(result, state) FROM closeout.timeline
                     WHERE operation_id = operation AND at < moment AND state IS NOT NULL
                     ORDER BY position DESC LIMIT 1), 'pending');

-- The next three take the start of a report's period, and its schedule. One on demand follows any schedule.

-- The earlier report that took in what was made at `made`: the first of the same schedule that could close.
CREATE FUNCTION closeout.own_report(start timestamptz, of_schedule text, made timestamptz)
RETURNS TABLE (id text, created timestamptz) LANGUAGE sql STABLE
BEGIN ATOMIC
    SELECT r.id, r.created FROM closeout.reports r
    WHERE period_from <= made AND period_to > made AND period_to <= start AND r.created >= period_to
      AND of_schedule IN (schedule, 'on_demand')
    ORDER BY schedule <> of_schedule, period_to <> start, NOT can_close, period_from, r.created LIMIT 1;
END;

-- The report of the period before, which hands on what it could not finish.
CREATE FUNCTION closeout.previous_report(start timestamptz, of_schedule text) RETURNS text LANGUAGE sql STABLE
    RETURN (SELECT id FROM closeout.reports
            WHERE period_to = start AND created >= start AND of_schedule IN (schedule, 'on_demand')
            ORDER BY schedule <> of_schedule, NOT can_close, created LIMIT 1);

-- The period's charges, and those that the report before left as a hold or still pending.
CREATE FUNCTION closeout.reported_charges(start timestamptz, of_schedule text, cut_off timestamptz)
RETURNS TABLE (id text, account text, created timestamptz, status text, amount bigint, currency text, data jsonb)
LANGUAGE sql STABLE
BEGIN ATOMIC
    SELECT id, account, created, status, amount, currency, data FROM closeout.objects
    WHERE type = 'charge' AND created >= start AND created < cut_off
    UNION ALL
    SELECT id, account, created, status, amount, currency, data FROM closeout.objects
    WHERE type || '' = 'charge' AND id = ANY (ARRAY(
        SELECT subject FROM closeout.report_marks WHERE report_id = (SELECT closeout.previous_report(start, of_schedule))));
END;
