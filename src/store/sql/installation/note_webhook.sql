UPDATE closeout.installation SET last_webhook_at = greatest(last_webhook_at, $1);
