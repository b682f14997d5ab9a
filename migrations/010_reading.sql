-- A window's lease, and where one page has moved its checkpoint: Checkpoint in
-- include/store/checkpoints.h.
CREATE VIEW closeout.checkpoint_input AS
SELECT w.import_id, w.number, w.fence, w.step,
       w.cursor, w.floor_second, w.top_second, w.reached_second, w.done,
       w.from_second AS covered_from, w.to_second AS covered_to,
       true AS has_page, p.first_id, p.last_id, p.new, p.changed, p.unchanged,
       w.kind AS spawned_kind, w.from_second AS spawned_from, w.to_second AS spawned_to,
       w.floor_second AS spawned_floor, w.restarts AS spawned_restarts
FROM closeout.import_windows w, closeout.import_pages p WHERE false;
