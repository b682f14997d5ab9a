-- Where the next period of schedule $1 begins. If the schedule is new, that is $2.
WITH begun AS (INSERT INTO closeout.report_schedules VALUES ($1, $2) ON CONFLICT DO NOTHING)
SELECT greatest(coalesce((SELECT since FROM closeout.report_schedules WHERE schedule = $1), $2),
                (SELECT period_to FROM closeout.reports WHERE schedule = $1 AND schedule <> 'on_demand'
                 ORDER BY period_from DESC LIMIT 1)) AS period_from;
