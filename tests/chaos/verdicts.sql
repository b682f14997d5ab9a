-- Judges a campaign. judge.evidence holds what the simulator did and what the apps were told.
SET search_path = judge;
SET work_mem = '128MB';
SET jit = off;
SET TimeZone = 'UTC';

-- Every write that reached Stripe, with the order's number that the app put in its metadata.
CREATE UNLOGGED TABLE writes AS
SELECT substring(body FROM 'order(?:\]|%5D)=(\d+)')::int AS number, idempotency_key AS key, body_hash, object,
       outcome, fault, to_timestamp(time_ms / 1000.0) AS at
FROM evidence, jsonb_to_record(it) AS w(body text, idempotency_key text, body_hash text, object text,
                                        outcome text, fault text, time_ms bigint)
WHERE evidence.kind = 'write';

CREATE UNLOGGED TABLE receipts AS
SELECT r.* FROM evidence, jsonb_to_record(it) AS r(kind text, id text, number int, key text, state text,
                                                   object text, request_id text)
WHERE evidence.kind = 'receipt';

CREATE UNLOGGED TABLE source AS
SELECT it ->> 'id' AS id, it ->> 'object' AS type, it ->> 'status' AS status,
       jsonb_hash_extended(it - 'client_secret', 0) AS hash
FROM evidence WHERE kind = 'object';

CREATE UNLOGGED TABLE events AS
SELECT it #>> '{}' AS id, bool_and(kind = 'event') AS acknowledged
FROM evidence WHERE kind IN ('event', 'undelivered') GROUP BY 1;

-- Each order as Stripe saw it, beside what Closeout says of it.
CREATE UNLOGGED TABLE orders AS
SELECT number, o.id, o.way, o.kind, o.state, o.result, o.resolved_by, o.object_id, o.idempotency_key, o.retry_until,
       coalesce(w.effects, 0) AS effects, w.keys, w.key, w.bodies, w.object, w.last_sent, w.repaired_late
FROM (SELECT substring(reference FROM '\d+')::int AS number, * FROM closeout.operations) o
FULL JOIN (SELECT number, count(*) FILTER (WHERE outcome = 'executed') AS effects,
                  count(DISTINCT coalesce(key, '')) AS keys, min(key) AS key, count(DISTINCT body_hash) AS bodies,
                  min(object) FILTER (WHERE outcome = 'executed') AS object, max(at) AS last_sent,
                  bool_or(fault = '500_late') AS repaired_late
           FROM writes GROUP BY 1) w USING (number);
ANALYZE writes, receipts, source, events, orders;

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
    SELECT effects > 1 OR count(*) OVER (PARTITION BY number) > 1 AS wrong, * FROM orders $$);

-- The second is for a sender that loses the processor between reading the clock and writing.
CALL examine('nothing sent after retry_until', $$
    SELECT last_sent > retry_until + interval '1 second' AS wrong, * FROM orders
    WHERE way <> 'recorded' AND keys > 0 $$);

CALL examine('no acknowledged write lost', $$
    SELECT o.id IS NULL OR o.number <> r.number OR coalesce(r.key <> o.idempotency_key, false)
           OR (r.request_id IS NOT NULL AND t.subject IS NULL) AS wrong, r.*
    FROM receipts r
    LEFT JOIN orders o ON o.id = r.id
    LEFT JOIN closeout.timeline t ON (t.operation_id, t.kind, t.subject) = (r.id, 'attempt', r.request_id)
    WHERE r.kind = 'operation' $$);

-- Catching up from the event list would store a lost event, but not as delivered.
CALL examine('no acknowledged webhook lost', $$
    SELECT stored.delivered IS NOT TRUE AS wrong, id, stored.delivered
    FROM events LEFT JOIN closeout.events stored USING (id) WHERE acknowledged $$);

CALL examine('executed only with its own effect, object and result', $$
    SELECT effects = 0 OR object <> object_id
           OR result <> CASE WHEN kind <> 'create' OR status = 'succeeded' THEN 'succeeded'
                             WHEN status = 'requires_capture' THEN 'processing' ELSE 'failed' END AS wrong,
           orders.*, status
    FROM orders LEFT JOIN source ON source.id = object WHERE state = 'executed' $$);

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

-- No list can speak for a capture, so that alone may be left for review.
CALL examine('every operation settled', $$
    SELECT state IN ('pending', 'unknown') OR (state = 'review' AND kind = 'create') AS wrong, * FROM orders $$);

CALL examine('no false finding', $$
    SELECT f.kind IS NOT NULL AND NOT (f.kind = 'late_effect' AND repaired_late) AS wrong,
           f.kind AS finding, f.message, orders.*
    FROM orders FULL JOIN (SELECT * FROM closeout.findings WHERE kind <> 'webhook_silence') f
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
    WHERE r.kind <> 'operation' $$);

-- A report is due half an hour after its period ends.
CALL examine('one report for each period', $$
    SELECT count(r.id) <> 1 AS wrong, s.schedule, start, count(r.id) AS reports
    FROM campaign, (VALUES ('hourly', 'hour', interval '1 hour'), ('daily', 'day', '1 day')) s(schedule, unit, length)
    CROSS JOIN generate_series(date_trunc(unit, began) + length, last_day - length - interval '30 minutes', length) start
    LEFT JOIN closeout.reports r ON r.schedule = s.schedule AND r.period_from < start + length AND r.period_to > start
    GROUP BY 2, 3 $$);

SELECT string_agg(line, E'\n') FROM (
    (SELECT format('%10s  %s', count(*), concat_ws(', ', 'operations: ' || state, result, 'by ' || resolved_by))
     FROM orders GROUP BY state, result, resolved_by ORDER BY state, result, resolved_by)
    UNION ALL SELECT format('%10s  writes at Stripe: %s', count(*), outcome) FROM writes GROUP BY outcome
    UNION ALL SELECT format('%10s  findings: %s', count(*), kind) FROM closeout.findings GROUP BY kind
    UNION ALL (SELECT format('%10s  pages: %s', sum(pages), purpose) FROM closeout.imports GROUP BY purpose)
    UNION ALL
    (SELECT CASE WHEN wrong = 0 THEN format('PASS %s (%s examined)', verdict, cases)
                 ELSE format(E'FAIL %s (%s of %s)\n     %s', verdict, wrong, cases,
                             array_to_string(details[1:3], E'\n     ')) END
     FROM verdicts, LATERAL (SELECT count(*) AS wrong, array_agg(detail) AS details FROM offences
                             WHERE offences.verdict = verdicts.verdict) found
     ORDER BY position)) AS lines(line);
