SELECT pg_advisory_xact_lock(hashtext('closeout migrations')),
       set_config('idle_in_transaction_session_timeout', '1min', true);
