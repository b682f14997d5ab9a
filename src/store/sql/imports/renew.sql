-- One array each of import, window, fence and the lease's new term.
UPDATE closeout.import_windows w SET available_at = closeout.now() + held.term * interval '1 ms'
FROM (SELECT locked.*, term FROM unnest($1, $2, $3, $4) AS h(import_id, number, fence, term),
      LATERAL (SELECT import_id, number FROM closeout.import_windows
               WHERE import_id = h.import_id AND number = h.number AND fence = h.fence AND leased
               FOR UPDATE SKIP LOCKED) locked) held
WHERE w.import_id = ANY ($1) AND (w.import_id, w.number) = (held.import_id, held.number);
