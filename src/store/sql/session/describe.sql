SELECT pg_backend_pid() AS process, current_setting('server_encoding') AS encoding;
