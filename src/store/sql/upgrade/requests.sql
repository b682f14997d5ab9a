DECLARE upgrade NO SCROLL CURSOR FOR
SELECT ctid::text AS address, reference, path, params, secrets_hash FROM closeout.operations;
