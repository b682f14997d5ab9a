-- More typed views of the mirror, for people who write SQL.

-- Replaced in place, which keeps users' grants and the views that users have built on it.
CREATE OR REPLACE VIEW closeout.balance_transactions AS
SELECT id, account, created, status, data ->> 'type' AS type, amount, currency,
       closeout.integer_in(data -> 'fee') AS fee, closeout.integer_in(data -> 'net') AS net,
       closeout.id_in(data -> 'source') AS source_id, parent_id AS payout_id,
       closeout.time_in(data -> 'available_on') AS available_on, api_version, data,
       data ->> 'reporting_category' AS reporting_category,
       coalesce(data ->> 'balance_type', 'payments') AS balance_type,
       CASE WHEN jsonb_typeof(data -> 'exchange_rate') = 'number' THEN (data -> 'exchange_rate')::numeric END
           AS exchange_rate,
       (SELECT closeout.integer_in(data -> 'fee') - tax - application FROM closeout.fee_parts(data -> 'fee_details'))
           AS stripe_fee,
       (SELECT application FROM closeout.fee_parts(data -> 'fee_details')) AS application_fee,
       (SELECT tax FROM closeout.fee_parts(data -> 'fee_details')) AS fee_tax
FROM closeout.objects WHERE type = 'balance_transaction';

CREATE VIEW closeout.disputes AS
SELECT id, account, created, status, amount, currency,
       closeout.id_in(data -> 'charge') AS charge_id,
       closeout.id_in(data -> 'payment_intent') AS payment_id,
       data ->> 'reason' AS reason,
       closeout.time_in(data #> '{evidence_details,due_by}') AS evidence_due_by,
       data -> 'metadata' AS metadata, api_version, data
FROM closeout.objects WHERE type = 'dispute';

CREATE VIEW closeout.transfers AS
SELECT id, account, created, amount, currency,
       closeout.integer_in(data -> 'amount_reversed') AS amount_reversed,
       closeout.id_in(data -> 'destination') AS destination_id,
       closeout.id_in(data -> 'destination_payment') AS destination_payment_id,
       closeout.id_in(data -> 'source_transaction') AS source_charge_id,
       closeout.id_in(data -> 'balance_transaction') AS balance_transaction_id,
       data ->> 'transfer_group' AS transfer_group,
       operation_id, data -> 'metadata' AS metadata, api_version, data
FROM closeout.objects WHERE type = 'transfer';

CREATE VIEW closeout.application_fees AS
SELECT id, account, created, amount, currency,
       closeout.integer_in(data -> 'amount_refunded') AS amount_refunded,
       closeout.id_in(data -> 'account') AS paid_by,
       closeout.id_in(data -> 'charge') AS charge_id,
       closeout.id_in(data -> 'balance_transaction') AS balance_transaction_id,
       api_version, data
FROM closeout.objects WHERE type = 'application_fee';

-- Whoever could read every stored object may read these views of them too.
DO $$
DECLARE
    reader text;
BEGIN
    FOR reader IN SELECT DISTINCT grantee::regrole::text FROM pg_class, aclexplode(relacl)
                  WHERE oid = 'closeout.objects'::regclass AND privilege_type = 'SELECT' AND grantee NOT IN (0, relowner)
    LOOP
        EXECUTE 'GRANT SELECT ON closeout.disputes, closeout.transfers, closeout.application_fees TO ' || reader;
    END LOOP;
END $$;
