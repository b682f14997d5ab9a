-- Judges a campaign. judge.evidence holds what the simulator did and what the apps were told.
SET search_path = judge;
SET work_mem = '128MB';
SET jit = off;
SET TimeZone = 'UTC';

-- `doomed` ones came between the dump and the restore. judge.forgotten has the ids that the restore took away.
CREATE UNLOGGED TABLE receipts AS
SELECT r.* FROM evidence, jsonb_to_record(it) AS r(kind text, id text, number int, key text, state text, object text,
                                                   request_id text, unreferenced boolean, doomed boolean)
WHERE evidence.kind = 'receipt';

CREATE UNLOGGED TABLE placed AS
SELECT DISTINCT number, kind, id AS path, unreferenced FROM receipts WHERE kind IN ('create', 'action');

-- Every write that reached Stripe. A create has its order's number in its metadata, and an action is known by its path.
CREATE UNLOGGED TABLE writes AS
SELECT coalesce(substring(body FROM 'order(?:\]|%5D)=(\d+)')::int, placed.number) AS number, idempotency_key AS key,
       body_hash, object, outcome, fault, to_timestamp(time_ms / 1000.0) AS at
FROM evidence CROSS JOIN jsonb_to_record(it) AS w(path text, body text, idempotency_key text, body_hash text, object text,
                                                  outcome text, fault text, time_ms bigint)
LEFT JOIN placed ON (placed.kind, placed.path) = ('action', w.path)
WHERE evidence.kind = 'write';

CREATE UNLOGGED TABLE staff_refunds AS
SELECT substring(key FROM '\d+')::int AS number, object AS staff_refund, fault AS staff_fault
FROM writes WHERE key LIKE 'staff-%' AND outcome = 'executed';
DELETE FROM writes WHERE key LIKE 'staff-%';

CREATE UNLOGGED TABLE source AS
SELECT it ->> 'id' AS id, it ->> 'object' AS type, it ->> 'status' AS status,
       (it #>> '{metadata,order}')::int AS order_number, jsonb_hash_extended(it - 'client_secret', 0) AS hash
FROM evidence WHERE kind = 'object';

CREATE UNLOGGED TABLE transactions AS
SELECT to_timestamp(t.created) AS created, t.currency, t.net
FROM evidence, jsonb_to_record(it) AS t(created bigint, currency text, net bigint) WHERE kind = 'transaction';

CREATE UNLOGGED TABLE events AS
SELECT e.id, e.type, e.object, e.created, bool_and(kind = 'event') AS acknowledged,
       e.type ~ '^(payment_intent|refund|customer|product)\.|^charge\.refunded$' AS is_of_wanted_type,
       to_timestamp(e.created) >= (SELECT relayed_since FROM campaign) AS is_in_time
FROM evidence, jsonb_to_record(it) AS e(id text, type text, object text, created bigint)
WHERE kind IN ('event', 'undelivered') GROUP BY 1, 2, 3, 4;

-- What the handler was sent, in turn. `status` is what it meant to answer, and 0 is a hang-up.
CREATE UNLOGGED TABLE requests AS
SELECT r.*, object, created, turn = max(turn) OVER (PARTITION BY id) AS is_last
FROM evidence CROSS JOIN jsonb_to_record(it) AS r(id text, turn int, status int, stale boolean, signed boolean,
                                                  in_flight int, about_its_object int)
LEFT JOIN events USING (id)
WHERE kind = 'request';
CREATE INDEX ON requests (object);

-- What the feed's reader was given. Its first pass ends at the restore, and its second starts again from the top.
CREATE UNLOGGED TABLE sightings AS
SELECT pass, id, count(*) AS times FROM evidence, jsonb_to_record(it) AS s(pass int, id text)
WHERE kind = 'sighting' GROUP BY 1, 2;

-- Each operation as Stripe saw it, beside what Closeout says of it. An order is one operation, but without a reference
-- it is one for each key. A replacement's number is 1,000,000,000 above that of the order that it replaces.
CREATE UNLOGGED TABLE orders AS
SELECT number, try, o.id, o.way, o.kind, o.path, o.state, o.result, o.resolved_by, o.verdict, o.look_alike, o.object_id,
       o.idempotency_key, o.created, o.retry_until, coalesce(w.effects, 0) AS effects, w.keys, w.key, w.bodies, w.object,
       w.last_sent, w.faults, w.faults && '{500_late, 500_midway}' AS repaired_late
FROM (SELECT number, CASE WHEN unreferenced THEN idempotency_key ELSE '' END AS try, o.*
      FROM closeout.operations o
      CROSS JOIN LATERAL (SELECT coalesce(substring(reference FROM '^order-(\d+)$')::int + generation::int * 1000000000,
                                          (o.params::jsonb #>> '{metadata,order}')::int)) n(number)
      LEFT JOIN placed USING (number)) o
FULL JOIN (SELECT number, CASE WHEN unreferenced THEN key ELSE '' END AS try,
                  count(*) FILTER (WHERE outcome = 'executed') AS effects,
                  count(DISTINCT coalesce(key, '')) AS keys, min(key) AS key, count(DISTINCT body_hash) AS bodies,
                  min(object) FILTER (WHERE outcome = 'executed') AS object, max(at) AS last_sent,
                  array_agg(DISTINCT fault) FILTER (WHERE fault IS NOT NULL) AS faults
           FROM writes LEFT JOIN placed USING (number) GROUP BY 1, 2) w USING (number, try);
ANALYZE writes, receipts, source, transactions, events, requests, sightings, orders, forgotten;

CREATE TABLE verdicts (position serial, verdict text, cases bigint);
CREATE TABLE offences (verdict text, detail text);

-- `cases` gives a row for each thing examined, with `wrong` set where it breaks the promise. A verdict
-- with nothing to examine fails too.
CREATE PROCEDURE examine(name text, cases text) LANGUAGE plpgsql AS $$
BEGIN
    EXECUTE format('CREATE TEMPORARY TABLE examined AS %s', cases);
    INSERT INTO verdicts (verdict, cases) SELECT name, count(*) FROM examined;
    INSERT INTO offences SELECT name, jsonb_strip_nulls(to_jsonb(examined) - 'wrong') FROM examined WHERE wrong IS NOT FALSE;
    INSERT INTO offences SELECT name, 'nothing to examine' WHERE NOT EXISTS (SELECT FROM examined);
    DROP TABLE examined;
END $$;

CALL examine('one key and one body for each operation', $$
    SELECT keys > 1 OR bodies > 1 OR key <> idempotency_key AS wrong, * FROM orders WHERE keys > 0 $$);

CALL examine('at most one effect for each operation', $$
    SELECT effects > 1 OR count(*) OVER (PARTITION BY number, try) > 1 AS wrong, * FROM orders $$);

-- This one rests on Stripe's word alone. With no reference, a new try after a decline is rightly a new call.
CALL examine('no second effect for any order', $$
    SELECT count(*) > 1 AS wrong, number, array_agg(object) AS objects
    FROM writes LEFT JOIN placed USING (number) LEFT JOIN source ON source.id = object
    WHERE outcome = 'executed' AND (unreferenced AND status = 'requires_payment_method') IS NOT TRUE GROUP BY number
    UNION ALL
    SELECT count(*) > 1, order_number % 1000000000, array_agg(id) FROM source
    WHERE type = 'payment_intent' AND status = 'succeeded' GROUP BY 2 $$);

-- The second is for a sender that loses the processor between reading the clock and writing. An operation that
-- comes back after a restore has its window closed already, and its attempts came before its new record.
CALL examine('nothing sent after retry_until', $$
    SELECT last_sent > greatest(retry_until, created) + interval '1 second' AS wrong, * FROM orders
    WHERE way <> 'recorded' AND keys > 0 $$);

CALL examine('no acknowledged write lost', $$
    SELECT o.id IS NULL OR o.number <> r.number OR coalesce(r.key <> o.idempotency_key, false)
           OR (r.request_id IS NOT NULL AND t.subject IS NULL) AS wrong, r.*
    FROM receipts r
    LEFT JOIN orders o ON o.id = r.id
    LEFT JOIN closeout.timeline t ON (t.operation_id, t.kind, t.subject) = (r.id, 'attempt', r.request_id)
    WHERE r.kind = 'operation' AND NOT r.doomed $$);

-- Catching up from the event list would store a lost event, but not as delivered.
CALL examine('no acknowledged webhook lost', $$
    SELECT stored.delivered IS NOT TRUE AS wrong, id, stored.delivered
    FROM events LEFT JOIN closeout.events stored USING (id)
    WHERE acknowledged AND id NOT IN (SELECT id FROM forgotten) $$);

CALL examine('executed only with its own effect, object and result', $$
    SELECT effects = 0 OR object <> object_id
           OR result <> CASE WHEN kind = 'action' OR status IS NULL OR status = 'succeeded' THEN 'succeeded'
                             WHEN status IN ('requires_capture', 'requires_confirmation') THEN 'processing'
                             WHEN status = 'requires_payment_method' AND tried.number IS NULL THEN 'processing'
                             ELSE 'failed' END AS wrong,
           orders.*, status
    FROM orders LEFT JOIN source ON source.id = object
    LEFT JOIN (SELECT DISTINCT order_number FROM source WHERE type = 'charge') tried(number) USING (number)
    WHERE state = 'executed' $$);

CALL examine('refused and absent only with no effect', $$
    SELECT effects > 0 AS wrong, * FROM orders WHERE state IN ('refused', 'absent') $$);

-- Only Stripe's late repair of a 500 may overturn a closed operation.
CALL examine('no answer on the way was wrong', $$
    SELECT CASE told.state WHEN 'executed' THEN effects = 0 OR told.object <> orders.object
                           WHEN 'refused' THEN effects > 0
                           ELSE effects > 0 AND repaired_late IS NOT TRUE END AS wrong,
           told.state AS told, orders.*
    FROM (SELECT id, state, object FROM receipts WHERE state IN ('executed', 'refused', 'absent')
          UNION SELECT operation_id, state, NULL FROM closeout.timeline WHERE state IN ('refused', 'absent')) told
    JOIN orders USING (id) $$);

CALL examine('every operation settled', $$
    SELECT state IN ('pending', 'unknown') OR (state = 'review' AND kind = 'create' AND staff_refund IS NULL) AS wrong, *
    FROM orders LEFT JOIN staff_refunds USING (number) $$);

-- `absent` would invite a replacement, and so a second refund.
CALL examine('a refund in doubt that staff made by hand is left to a person', $$
    SELECT state <> 'review' OR look_alike <> staff_refund AS wrong, *
    FROM orders JOIN staff_refunds USING (number)
    WHERE effects = 0 AND '500_before' = ANY (faults) AND staff_fault IS NULL $$);

CREATE VIEW share AS
SELECT count(*) FILTER (WHERE state = 'review') AS in_review, count(*) FILTER (WHERE faults IS NOT NULL) AS met_a_fault
FROM orders;
CALL examine('fewer than 1 in 100 operations that met a fault end in review', $$
    SELECT in_review * 100 >= met_a_fault AS wrong, * FROM share $$);

-- A stamp that a restore forgot is an orphan until its reference is repeated.
CALL examine('no false finding', $$
    SELECT f.kind IS NOT NULL AND NOT (f.kind = 'late_effect' AND repaired_late) AS wrong,
           f.kind AS finding, f.message, orders.*
    FROM orders FULL JOIN (SELECT * FROM closeout.findings WHERE kind <> 'webhook_silence'
                           AND NOT (kind = 'orphan' AND decided_at IS NOT NULL
                                    AND EXISTS (SELECT FROM forgotten WHERE id = operation_id))) f
         ON f.operation_id = orders.id $$);

CALL examine('the mirror equals the source', $$
    SELECT m.deleted OR jsonb_hash_extended(m.data - 'client_secret', 0) <> source.hash AS wrong,
           id, source.status, m.status AS mirrored_status, m.tied, m.id IS NULL AS missing
    FROM source FULL JOIN (SELECT * FROM closeout.objects WHERE type IN (SELECT type FROM source)) m USING (id)
    UNION ALL
    SELECT events.id IS NULL OR stored.id IS NULL, id, NULL, NULL, NULL, stored.id IS NULL
    FROM events FULL JOIN closeout.events stored USING (id) $$);

CALL examine('every import and report asked for was finished', $$
    SELECT coalesce(i.state = 'complete', p.id IS NOT NULL) IS NOT TRUE AS wrong, r.*, i.state AS import, i.last_error
    FROM receipts r LEFT JOIN closeout.imports i ON i.id = r.id LEFT JOIN closeout.reports p ON p.id = r.id
    WHERE r.kind IN ('import', 'report') $$);

CALL examine('every app got an answer that it could act on', $$
    SELECT kind = 'trouble' AS wrong, * FROM receipts $$);

CALL examine('every wanted event reached the handler', $$
    SELECT status IS DISTINCT FROM 200 AS wrong, events.*, status
    FROM events LEFT JOIN (SELECT id, status FROM requests WHERE is_last) last USING (id)
    WHERE is_of_wanted_type AND is_in_time $$);

CALL examine('no event that is unwanted, or older than the destination, was sent', $$
    SELECT sent.id IS NOT NULL AS wrong, *
    FROM events FULL JOIN (SELECT DISTINCT id FROM requests) sent USING (id)
    WHERE (is_of_wanted_type AND is_in_time) IS NOT TRUE $$);

CALL examine('every request to the handler was signed', $$ SELECT NOT signed AS wrong, * FROM requests $$);

CALL examine('no two requests about one object overlapped', $$ SELECT about_its_object > 1 AS wrong, * FROM requests $$);

CALL examine('requests in flight stayed within the cap', $$ SELECT in_flight > 8 AS wrong, * FROM requests $$);

-- Closeout knows that an event was delivered only from its last request: the answer to any other was lost, or was no 200.
CALL examine('an event older than one already delivered was marked stale, and no other', $$
    SELECT CASE WHEN stale THEN NOT may_be_stale ELSE must_be_stale END AS wrong, *
    FROM requests r,
         LATERAL (SELECT count(*) > 0 AS may_be_stale, count(*) FILTER (WHERE is_last AND created > r.created) > 0 AS must_be_stale
                  FROM requests WHERE object = r.object AND id <> r.id AND turn < r.turn AND created >= r.created AND status = 200) earlier $$);

-- Events may still have come between the end of the first pass and the restore.
CALL examine('the reader of the feed was given each event once', $$
    SELECT times IS DISTINCT FROM 1 OR stored.id IS NULL AS wrong, *
    FROM (SELECT 1 AS pass, id FROM first_feed
          WHERE position <= (SELECT max(position) FROM first_feed JOIN sightings USING (id) WHERE pass = 1)
          UNION ALL SELECT 2, id FROM events) stored
    FULL JOIN sightings USING (pass, id) $$);

CREATE VIEW cases AS
SELECT 'guard: ' || code AS hard_case, (SELECT count(*) FROM receipts WHERE (kind, id) = ('guard', code)) AS times
FROM unnest('{operation_unresolved, possible_duplicate}'::text[]) code
UNION ALL SELECT 'replacements let through and paid', count(*) FROM orders WHERE number >= 1000000000 AND result = 'succeeded'
UNION ALL SELECT 'actions that met a 500', count(*) FROM orders WHERE kind <> 'create' AND faults::text LIKE '%500%'
UNION ALL SELECT 'operations that the restore forgot', count(*) FROM forgotten WHERE id LIKE 'op%'
UNION ALL SELECT 'relayed events whose webhooks never came', count(*) FROM requests JOIN events USING (id) WHERE is_last AND NOT acknowledged
UNION ALL SELECT 'events older than the destination', count(*) FROM events WHERE is_of_wanted_type AND NOT is_in_time
UNION ALL SELECT 'requests that the handler failed', count(*) FROM requests WHERE status <> 200
UNION ALL SELECT 'requests that filled the cap', count(*) FROM requests WHERE in_flight = 8
UNION ALL SELECT 'requests marked stale', count(*) FROM requests WHERE stale;
CALL examine('each hard case came up', $$ SELECT times = 0 AS wrong, * FROM cases $$);

-- A report is due half an hour after its period ends.
CALL examine('one report for each period', $$
    SELECT count(r.id) <> 1 AS wrong, s.schedule, start, count(r.id) AS reports
    FROM campaign, (VALUES ('hourly', 'hour', interval '1 hour'), ('daily', 'day', '1 day')) s(schedule, unit, length)
    CROSS JOIN generate_series(date_trunc(unit, began) + length, last_day - length - interval '30 minutes', length) start
    LEFT JOIN closeout.reports r ON r.schedule = s.schedule AND r.period_from < start + length AND r.period_to > start
    GROUP BY 2, 3 $$);

-- A report that was written before Closeout could read its period says so in a blocker, and is left out here.
CREATE VIEW read_reports AS
SELECT id, period_from, period_to, model::jsonb AS model FROM closeout.reports
WHERE NOT model::jsonb @? '$.coverage.data[*] ? (@.path == "/v1/balance_transactions" && !(@.complete == true))';

CREATE VIEW reported_money AS
SELECT id, currency, b.opening, b.closing, coalesce(b.activity + b.payouts, 0) AS change, coalesce(b.difference, 0) AS difference,
       truth.opening AS true_opening, truth.change AS true_change
FROM read_reports r
CROSS JOIN LATERAL (SELECT currency, coalesce(sum(net) FILTER (WHERE created < period_from), 0) AS opening,
                           coalesce(sum(net) FILTER (WHERE created >= period_from AND created < period_to), 0) AS change
                    FROM transactions GROUP BY currency) truth
LEFT JOIN LATERAL jsonb_to_recordset(model #> '{balances,data}')
     AS b(currency text, opening bigint, activity bigint, payouts bigint, closing bigint, difference bigint) USING (currency);

CALL examine('each report has the money that moved at Stripe in its period', $$
    SELECT change <> true_change AS wrong, * FROM reported_money WHERE change <> 0 OR true_change <> 0 $$);

CALL examine('each balance in a report is the one that Stripe had', $$
    SELECT opening <> true_opening OR closing <> true_opening + true_change OR difference <> 0 AS wrong, *
    FROM reported_money WHERE opening IS NOT NULL $$);

SELECT string_agg(line, E'\n') FROM (
    (SELECT format('%10s  %s', count(*), concat_ws(', ', 'operations: ' || state, result, 'by ' || resolved_by))
     FROM orders GROUP BY state, result, resolved_by ORDER BY state, result, resolved_by)
    UNION ALL SELECT format('%10s  in review, of %s that met a fault: %s%%', in_review, met_a_fault,
                            round(100.0 * in_review / nullif(met_a_fault, 0), 2)) FROM share
    UNION ALL SELECT format('%10s  in review: %s, %s', count(*), regexp_replace(path, '/(pi|cus)_\w+', '/*'), verdict)
              FROM orders WHERE state = 'review' GROUP BY regexp_replace(path, '/(pi|cus)_\w+', '/*'), verdict
    UNION ALL SELECT format('%10s  %s', times, hard_case) FROM cases
    UNION ALL SELECT format('%10s  writes at Stripe: %s', count(*), outcome) FROM writes GROUP BY outcome
    UNION ALL SELECT format('%10s  findings: %s', count(*), kind) FROM closeout.findings GROUP BY kind
    UNION ALL (SELECT format('%10s  pages: %s', sum(pages), purpose) FROM closeout.imports GROUP BY purpose)
    UNION ALL
    (SELECT CASE WHEN wrong = 0 THEN format('PASS %s (%s examined)', verdict, cases)
                 ELSE format(E'FAIL %s (%s of %s)\n     %s', verdict, wrong, cases,
                             array_to_string(details[1:3], E'\n     ')) END
     FROM verdicts, LATERAL (SELECT count(*) AS wrong, array_agg(detail) AS details FROM offences
                             WHERE offences.verdict = verdicts.verdict) found
     ORDER BY position)
    -- The database is dropped after the run, so the stories behind the first offences are told here.
    UNION ALL
    (SELECT format('%10s  %s  %s', number, to_char(at, 'DD HH24:MI:SS.MS'), step)
     FROM (SELECT DISTINCT substring(detail FROM '"number": (\d+)')::int % 1000000000 / 2 AS story
           FROM offences ORDER BY 1 LIMIT 5) offending
     JOIN (SELECT number, at, concat_ws(' ', way, kind, subject, state, result, detail) AS step
           FROM (SELECT number, way, id AS operation_id FROM orders) o JOIN closeout.timeline USING (operation_id)
           UNION ALL SELECT number, at, concat_ws(' ', 'at Stripe:', outcome, object, fault) FROM writes) steps
       ON number % 1000000000 / 2 = story
     ORDER BY story, at)) AS lines(line);
