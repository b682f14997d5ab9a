-- $1 holds ids; then one array for each column that can change, in the table's order.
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
    next_check = n.next_check, settles_at = n.settles_at
FROM (SELECT unnest($1), unnest($2), unnest($3), unnest($4), unnest($5), unnest($6), unnest($7), unnest($8),
             unnest($9), unnest($10), unnest($11), unnest($12), unnest($13), unnest($14), unnest($15),
             unnest($16), unnest($17), unnest($18), unnest($19), unnest($20), unnest($21), unnest($22),
             unnest($23), unnest($24), unnest($25), unnest($26), unnest($27), unnest($28), unnest($29),
             unnest($30), unnest($31), unnest($32), unnest($33), unnest($34), unnest($35), unnest($36)
) AS n(
    id, signs, attempts, replays, in_flight, checks, last_status, last_attempt_at, first_500_at,
    silence_at, send_at, basis, object_id, object_type, object_status, object_created, object_version,
    outcome, amount, currency, evidence_source, evidence_id, verdict, searched_through,
    declared_absent_at, superseded_by, state, result, resolved_by, resolved_at, changed_at, version,
    follows, due_at, next_check, settles_at)
WHERE o.id = n.id AND o.id = ANY ($1);
