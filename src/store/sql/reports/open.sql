-- Takes a report's snapshot. No statement may take more than $1 milliseconds, nor more than one core.
SELECT closeout.now(), account_id, livemode, set_config('statement_timeout', $1::text, true),
       set_config('max_parallel_workers_per_gather', '0', true)
FROM closeout.installation;
