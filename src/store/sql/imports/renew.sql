-- Extends leases. It skips a window whose page is being committed, so that the heartbeat never waits.
UPDATE closeout.import_windows w SET available_at = closeout.now() + held.term * interval '1 ms'
FROM (SELECT locked.*, term FROM unnest($1::closeout.window_lease_input[]) h,
      LATERAL (SELECT import_id, number FROM closeout.import_windows
               WHERE import_id = h.import_id AND number = h.number AND fence = h.fence AND leased
               FOR UPDATE SKIP LOCKED) locked) held
-- The array leads a plan made while the table is small to the primary key.
WHERE w.import_id = ANY (ARRAY(SELECT import_id FROM unnest($1)))
  AND (w.import_id, w.number) = (held.import_id, held.number);
