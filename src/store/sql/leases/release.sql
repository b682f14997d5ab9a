UPDATE closeout.leases SET expires_at = '-infinity' WHERE holder = $1;
