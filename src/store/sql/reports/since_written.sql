-- What has come to light since report $1 was written: a transaction of its period, and an open finding.
SELECT (SELECT min(id) FROM closeout.movements m
        WHERE m.account = r.account AND m.created >= r.period_from AND m.created < r.period_to
          AND m.position > r.position) AS transaction_id,
       (SELECT min(id) FROM closeout.account_findings f WHERE f.account = r.account AND decided_at IS NULL) AS finding_id
FROM closeout.reports r WHERE id = $1;
