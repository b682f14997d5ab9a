-- One executed payment, as Closeout stores it under the first migration alone.
INSERT INTO closeout.installation VALUES (true, false, 'acct_sim', '2027-01-02T16:15:09Z', NULL);
INSERT INTO closeout.operations VALUES ('op_old', 'old', 0, NULL, 'recorded', 'create', 'POST',
    '/v1/payment_intents', '', NULL, 'op_old', true, '{"amount":1200,"currency":"usd"}', NULL,
    NULL, 'closeout_operation', 'payment_intent', NULL, '/v1/payment_intents', true, 1200, 'usd',
    '2027-01-02T16:15:10Z', '2027-01-02T16:15:10Z', '2027-01-02T17:15:10Z', 2048, 0, 0, 0, 0, 0,
    NULL, NULL, NULL, NULL, 'proof', 'pi_old', 'payment_intent', 'succeeded',
    '2027-01-02T16:15:10Z', 460520066815749, 'succeeded', 1200, 'usd', 'webhook', 'evt_old', NULL,
    NULL, NULL, NULL, 'executed', 'succeeded', 'webhook', '2027-01-02T16:15:10Z',
    '2027-01-02T16:15:10Z', 1, true, NULL, NULL, NULL);
INSERT INTO closeout.timeline OVERRIDING SYSTEM VALUE VALUES ('op_old', 'event', 'evt_old',
    '2027-01-02T16:15:10Z', 1, 'executed', 'succeeded',
    '{"source":"webhook","event":"evt_old","event_type":"payment_intent.succeeded","object":"pi_old","object_type":"payment_intent","status":"succeeded"}');
SELECT pg_catalog.setval('closeout.timeline_position_seq', 1, true);
INSERT INTO closeout.events VALUES ('evt_old', 'payment_intent.succeeded', '', false, NULL,
    '2027-01-02T16:15:10Z', 'pi_old', 'payment_intent', 'op_old', NULL, NULL, true,
    '2027-01-02T16:15:10Z',
    '{"id":"evt_old","type":"payment_intent.succeeded","created":1798906510,"data":{"object":{"id":"pi_old","object":"payment_intent","status":"succeeded","amount":1200,"currency":"usd","created":1798906510,"metadata":{"closeout_operation":"op_old"}}}}');
INSERT INTO closeout.objects VALUES ('pi_old', 'payment_intent', '', 460520066815749, false, true,
    false, '2027-01-02T16:15:10Z', 'succeeded', 1200, 'usd', 'op_old', NULL, 'evt_old', NULL,
    '{"id": "pi_old", "amount": 1200, "object": "payment_intent", "status": "succeeded", "created": 1798906510, "currency": "usd", "metadata": {"closeout_operation": "op_old"}}');
