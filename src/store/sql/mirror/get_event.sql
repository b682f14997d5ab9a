SELECT id, 'stored_event' AS object, type, nullif(account, '') AS account, livemode, api_version, created,
       object_id AS stripe_object, idempotency_key, request_id, delivered, received_at, body
FROM closeout.events WHERE id = $1;
