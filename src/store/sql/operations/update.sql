UPDATE closeout.operations o
SET signs = n.signs, attempts = n.attempts, replays = n.replays, in_flight = n.in_flight,
    checks = n.checks, last_status = n.last_status, last_attempt_at = n.last_attempt_at,
    first_500_at = n.first_500_at, silence_at = n.silence_at, send_at = n.send_at, basis = n.basis,
    object_id = n.object_id, object_type = n.object_type, object_status = n.object_status,
    object_created = n.object_created, object_version = n.object_version, outcome = n.outcome,
    amount = n.amount, currency = n.currency, evidence_source = n.evidence_source,
    evidence_id = n.evidence_id, verdict = n.verdict, searched_through = n.searched_through,
    declared_absent_at = n.declared_absent_at, superseded_by = n.superseded_by, state = n.state,
    result = n.result, resolved_by = n.resolved_by, resolved_at = n.resolved_at,
    changed_at = n.changed_at, version = n.version, follows = n.follows, due_at = n.due_at,
    next_check = n.next_check, settles_at = n.settles_at, effect = n.effect,
    target_through = n.target_through, look_alike = n.look_alike, at_risk = n.at_risk, blocks_close = n.blocks_close,
    needs_decision = n.needs_decision, guards_twins = n.guards_twins
FROM unnest($1::closeout.operation_change_row[]) n
-- By address, so that a plan made while the table was small cannot read all of it.
WHERE o.ctid = (SELECT ctid FROM closeout.operations WHERE id = n.id);
