SELECT id, type, nullif(account, '') AS account, livemode, api_version, created, object_id, idempotency_key,
       request_id, delivered, received_at, body
FROM closeout.events WHERE id = $1;
