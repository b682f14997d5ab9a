-- Begins a report's transaction. No statement may take more than $1 milliseconds, nor more than one core.
-- With 96 MB, a million payments are matched to their transactions in one pass. Every cursor is read to its end.
SELECT closeout.now(), account_id, livemode, set_config('statement_timeout', $1::text, true),
       set_config('max_parallel_workers_per_gather', '0', true), set_config('work_mem', '48MB', true),
       set_config('hash_mem_multiplier', '2', true), set_config('cursor_tuple_fraction', '1', true)
FROM closeout.installation;
