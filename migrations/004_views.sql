-- Typed views of the mirror, for people who write SQL. Each reads the shapes from before and after
-- API version 2025-03-31.basil, and a value of an unexpected type reads as null.

CREATE VIEW closeout.payments AS
SELECT id, account, created, status, amount, currency,
       closeout.integer_in(data -> 'amount_received') AS amount_received,
       closeout.id_in(data -> 'customer') AS customer_id,
       coalesce(closeout.id_in(data -> 'latest_charge'), data #>> '{charges,data,0,id}') AS latest_charge_id,
       data #>> '{last_payment_error,code}' AS failure_code,
       data ->> 'description' AS description,
       operation_id, data -> 'metadata' AS metadata, api_version, data
FROM closeout.objects WHERE type = 'payment_intent';

CREATE VIEW closeout.charges AS
SELECT id, account, created, status, amount, currency,
       closeout.integer_in(data -> 'amount_captured') AS amount_captured,
       closeout.integer_in(data -> 'amount_refunded') AS amount_refunded,
       closeout.id_in(data -> 'payment_intent') AS payment_id,
       closeout.id_in(data -> 'customer') AS customer_id,
       closeout.id_in(data -> 'balance_transaction') AS balance_transaction_id,
       data ->> 'failure_code' AS failure_code,
       operation_id, data -> 'metadata' AS metadata, api_version, data
FROM closeout.objects WHERE type = 'charge';

CREATE VIEW closeout.refunds AS
SELECT id, account, created, status, amount, currency,
       closeout.id_in(data -> 'payment_intent') AS payment_id,
       closeout.id_in(data -> 'charge') AS charge_id,
       closeout.id_in(data -> 'balance_transaction') AS balance_transaction_id,
       data ->> 'reason' AS reason, data ->> 'failure_reason' AS failure_reason,
       operation_id, data -> 'metadata' AS metadata, api_version, data
FROM closeout.objects WHERE type = 'refund';

CREATE VIEW closeout.customers AS
SELECT id, account, created, deleted, data ->> 'name' AS name, data ->> 'email' AS email,
       closeout.integer_in(data -> 'balance') AS balance, currency,
       operation_id, data -> 'metadata' AS metadata, api_version, data
FROM closeout.objects WHERE type = 'customer';

CREATE VIEW closeout.subscriptions AS
SELECT id, account, created, status, currency,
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

CREATE VIEW closeout.subscription_items AS
SELECT id, account, parent_id AS subscription_id, closeout.id_in(data -> 'price') AS price_id,
       closeout.integer_in(data -> 'quantity') AS quantity, api_version, data
FROM closeout.objects WHERE type = 'subscription_item' AND NOT deleted;

CREATE VIEW closeout.invoices AS
SELECT id, account, created, deleted, status, data ->> 'number' AS number, amount AS total, currency,
       closeout.integer_in(data -> 'amount_due') AS amount_due,
       closeout.integer_in(data -> 'amount_paid') AS amount_paid,
       closeout.id_in(data -> 'customer') AS customer_id,
       closeout.subscription_in(data) AS subscription_id,
       closeout.time_in(data #> '{status_transitions,paid_at}') AS paid_at,
       operation_id, data -> 'metadata' AS metadata, api_version, data
FROM closeout.objects WHERE type = 'invoice';

CREATE VIEW closeout.invoice_lines AS
SELECT id, account, parent_id AS invoice_id, amount, currency, data ->> 'description' AS description,
       closeout.integer_in(data -> 'quantity') AS quantity,
       coalesce(closeout.id_in(data #> '{pricing,price_details,price}'), closeout.id_in(data -> 'price'))
           AS price_id,
       api_version, data
FROM closeout.objects WHERE type = 'line_item' AND NOT deleted;

CREATE VIEW closeout.payouts AS
SELECT id, account, created, status, amount, currency,
       closeout.time_in(data -> 'arrival_date') AS arrival_date,
       closeout.boolean_in(data -> 'automatic') AS automatic,
       data ->> 'failure_code' AS failure_code,
       operation_id, data -> 'metadata' AS metadata, api_version, data
FROM closeout.objects WHERE type = 'payout';

CREATE VIEW closeout.balance_transactions AS
SELECT id, account, created, status, data ->> 'type' AS type, amount, currency,
       closeout.integer_in(data -> 'fee') AS fee, closeout.integer_in(data -> 'net') AS net,
       closeout.id_in(data -> 'source') AS source_id, parent_id AS payout_id,
       closeout.time_in(data -> 'available_on') AS available_on, api_version, data
FROM closeout.objects WHERE type = 'balance_transaction';
