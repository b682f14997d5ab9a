-- What has come to light since report $1 was written: a transaction of its period, an open finding, and an
-- operation that blocks its close.
SELECT (SELECT min(id) FROM closeout.movements m
        WHERE m.account = r.account AND m.created >= r.period_from AND m.created < r.period_to
          AND m.position > r.position) AS transaction_id,
       (SELECT min(id) FROM closeout.account_findings f WHERE f.account = r.account AND decided_at IS NULL) AS finding_id,
       (SELECT min(id) FROM closeout.reported_operations o
        WHERE unresolved AND blocks_close AND o.account = r.account AND o.created < r.period_to) AS operation_id
FROM closeout.reports r WHERE id = $1;
