-- Status and reports add up the flags that src/core/state.c works out, and decide nothing themselves.

-- `is_money` picks the amounts that count as money moved. Only a create's does, since a confirm or a
-- capture acts on the same payment. Money at risk takes every `priced` amount, whatever the call's kind.
CREATE OR REPLACE VIEW closeout.reported_operations AS
SELECT id, reference, expected_type AS type, state, result, coalesce(result, state) AS outcome, created,
       changed_at, first_500_at, replays, resolved_by, resolved_at, known.currency,
       CASE WHEN result = 'succeeded' AND kind = 'create' AND object_type IN ('payment_intent', 'charge')
            THEN coalesce((SELECT closeout.amount_taken(s.type, s.data) FROM closeout.objects s
                           WHERE (s.id, s.type, s.account) = (o.object_id, o.object_type, o.account)), amount)
            ELSE amount END AS amount,
       kind = 'create' AND priced AS is_money,
       state IN ('pending', 'unknown', 'review') AS unresolved,
       priced, moves_money, at_risk, blocks_close, needs_decision, account
FROM closeout.operations o,
LATERAL (SELECT lower(o.currency) COLLATE "default", o.amount IS NOT NULL AND o.currency IS NOT NULL)
    AS known(currency, priced);
