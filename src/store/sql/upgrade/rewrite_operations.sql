-- The fields that the step of 006_guards.sql works out.
UPDATE closeout.operations o
SET target_id = n.target_id, moves_money = n.moves_money, payable = n.payable, confirms = n.confirms,
    repeat = n.repeat, request_hash = n.request_hash, signs = n.signs, effect = n.effect,
    target_through = n.target_through, follows = n.follows, due_at = n.due_at, at_risk = n.at_risk,
    blocks_close = n.blocks_close, needs_decision = n.needs_decision, guards_twins = n.guards_twins
FROM unnest($1::closeout.operations[]) n
WHERE o.ctid = (SELECT ctid FROM closeout.operations WHERE id = n.id);
