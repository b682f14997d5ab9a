-- The mirror: old shapes, ids that parents share, pending funds and missed webhooks.

-- The views learn the shapes of API versions from before prices. They are replaced in place, which keeps
-- users' grants and the views that users have built on them.

-- Without `amount_captured`, a refund and the released part of a partial capture look the same, so the
-- amount captured of such a charge stays null.
CREATE OR REPLACE VIEW closeout.charges AS
SELECT id, account, created,
       coalesce(status, CASE data -> 'paid' WHEN 'true' THEN 'succeeded' WHEN 'false' THEN 'failed' END) AS status,
       amount, currency,
       coalesce(closeout.integer_in(data -> 'amount_captured'),
                CASE WHEN data -> 'captured' = 'false' OR data ->> 'status' = 'failed' THEN 0
                     WHEN data -> 'captured' = 'true' AND data -> 'amount_refunded' = '0' THEN amount END)
           AS amount_captured,
       closeout.integer_in(data -> 'amount_refunded') AS amount_refunded,
       closeout.id_in(data -> 'payment_intent') AS payment_id,
       closeout.id_in(data -> 'customer') AS customer_id,
       closeout.id_in(data -> 'balance_transaction') AS balance_transaction_id,
       data ->> 'failure_code' AS failure_code,
       operation_id, data -> 'metadata' AS metadata, api_version, data
FROM closeout.objects WHERE type = 'charge';

CREATE OR REPLACE VIEW closeout.customers AS
SELECT id, account, created, deleted, data ->> 'name' AS name, data ->> 'email' AS email,
       coalesce(closeout.integer_in(data -> 'balance'), closeout.integer_in(data -> 'account_balance')) AS balance,
       currency, operation_id, data -> 'metadata' AS metadata, api_version, data
FROM closeout.objects WHERE type = 'customer';

CREATE OR REPLACE VIEW closeout.subscriptions AS
SELECT id, account, created, status,
       coalesce(currency, data #>> '{items,data,0,price,currency}', data #>> '{items,data,0,plan,currency}',
                data #>> '{plan,currency}') AS currency,
       closeout.id_in(data -> 'customer') AS customer_id,
       closeout.id_in(data -> 'latest_invoice') AS latest_invoice_id,
       closeout.time_in(coalesce(data -> 'current_period_start', data #> '{items,data,0,current_period_start}'))
           AS current_period_start,
       closeout.time_in(coalesce(data -> 'current_period_end', data #> '{items,data,0,current_period_end}'))
           AS current_period_end,
       closeout.boolean_in(data -> 'cancel_at_period_end') AS cancel_at_period_end,
       closeout.time_in(data -> 'ended_at') AS ended_at,
       operation_id, data -> 'metadata' AS metadata, api_version, data
FROM closeout.objects WHERE type = 'subscription';

CREATE OR REPLACE VIEW closeout.subscription_items AS
SELECT id, account, parent_id AS subscription_id,
       coalesce(closeout.id_in(data -> 'price'), closeout.id_in(data -> 'plan')) AS price_id,
       closeout.integer_in(data -> 'quantity') AS quantity, api_version, data
FROM closeout.objects WHERE type = 'subscription_item' AND NOT deleted;

CREATE OR REPLACE VIEW closeout.invoice_lines AS
SELECT id, account, parent_id AS invoice_id, amount, currency, data ->> 'description' AS description,
       closeout.integer_in(data -> 'quantity') AS quantity,
       coalesce(closeout.id_in(data #> '{pricing,price_details,price}'), closeout.id_in(data -> 'price'),
                closeout.id_in(data -> 'plan')) AS price_id,
       api_version, data
FROM closeout.objects WHERE type = 'line_item' AND NOT deleted;

-- Before API version 2019-03-14 an invoice has `date` in place of `created`.
UPDATE closeout.objects SET created = closeout.time_in(data -> 'date')
WHERE type = 'invoice' AND created IS NULL AND data -> 'date' BETWEEN '1' AND '253402300799';

UPDATE closeout.objects SET parent_id = data ->> 'subscription'
WHERE type = 'subscription_item' AND parent_id IS NULL AND jsonb_typeof(data -> 'subscription') = 'string';

-- Old invoice lines and capabilities move to where src/stripe/observe_object.c now stores them. Lines that
-- were overwritten by another invoice's line of the same id come back from their own invoice's copy.
CREATE UNLOGGED TABLE closeout.moved (LIKE closeout.objects);

WITH taken AS (
    DELETE FROM closeout.objects
    WHERE (type = 'line_item' AND id NOT LIKE 'il\_%') OR type = 'capability'
    RETURNING *
)
INSERT INTO closeout.moved SELECT * FROM taken;

INSERT INTO closeout.moved
SELECT line ->> 'id', 'line_item', account, version, false, true, false, NULL, NULL,
       closeout.integer_in(line -> 'amount'), line ->> 'currency', NULL, id, NULL, api_version, line
FROM closeout.objects, jsonb_path_query(data, '$.lines.data[*] ? (@.object == "line_item")') line
WHERE type = 'invoice' AND coalesce(api_version, '') < '2019-12-03' AND line ->> 'id' NOT LIKE 'il\_%';

UPDATE closeout.moved
SET id = coalesce(data ->> 'unique_id',
                  CASE WHEN data ->> 'type' = 'subscription' THEN parent_id || ':' || id END, id)
WHERE type = 'line_item';

UPDATE closeout.moved
SET account = CASE WHEN closeout.id_in(data -> 'account') = (SELECT account_id FROM closeout.installation) THEN ''
                   ELSE coalesce(closeout.id_in(data -> 'account'), account) END
WHERE type = 'capability';

-- Where there are two copies, the newer stays. A line that was marked deleted only because its invoice was
-- next seen under the other id has the same version as its living twin.
DELETE FROM closeout.objects o USING closeout.moved m
WHERE (o.id, o.type, o.account) = (m.id, m.type, m.account) AND (m.version, NOT m.deleted) > (o.version, NOT o.deleted);

INSERT INTO closeout.objects
SELECT DISTINCT ON (id, type, account) * FROM closeout.moved ORDER BY id, type, account, version DESC, deleted
ON CONFLICT DO NOTHING;

DROP TABLE closeout.moved;

-- An invoice's copy holds only its first ten lines, so the longer ones are listed again.
INSERT INTO closeout.fetches (account, path, filters, type, object_id, is_list, for_user, due_at)
SELECT account, '/v1/invoices/' || id || '/lines', '', 'line_item', id, true, false, closeout.now()
FROM closeout.objects
WHERE type = 'invoice' AND coalesce(api_version, '') < '2019-12-03' AND NOT deleted AND id ~ '^\w+$'
  AND data #> '{lines,has_more}' = 'true' AND data #>> '{lines,data,0,id}' NOT LIKE 'il\_%'
ON CONFLICT DO NOTHING;

-- When its pending balance transactions were last looked over.
ALTER TABLE closeout.accounts ADD funds_checked_at timestamptz NOT NULL DEFAULT '-infinity';
CREATE INDEX objects_pending_funds ON closeout.objects (account, created)
    WHERE type = 'balance_transaction' AND status = 'pending';

-- Fails the transaction of a worker whose lease has ended. src/store/db.c knows the code.
CREATE FUNCTION closeout.lease_ended() RETURNS bigint LANGUAGE plpgsql AS $$
BEGIN
    RAISE 'the lease has ended' USING ERRCODE = 'CL001';
END $$;

-- The event types that have come by webhook. Connected accounts' events have an endpoint of their own.
CREATE TABLE closeout.webhook_types (
    connected      boolean,
    type           text,
    last_delivered timestamptz NOT NULL,
    PRIMARY KEY (connected, type)
);
INSERT INTO closeout.webhook_types
SELECT account <> '', type, max(received_at) FROM closeout.events WHERE delivered GROUP BY 1, 2;

-- For an event about money that came by no webhook: whether the endpoint takes its type. It is null until
-- the end of the next event catch-up.
ALTER TABLE closeout.events ADD endpoint_takes boolean;
CREATE INDEX events_unjudged ON closeout.events (account, object_type, created)
    WHERE NOT delivered AND endpoint_takes IS NULL;
