-- Oldest first. $1: limit. $2: the page to start after. $3: the import.
SELECT number::text AS id, 'import_page' AS object, window_number AS "window", first_id, last_id,
       new, changed, unchanged, committed_at
FROM closeout.import_pages WHERE import_id = $3 AND number > $2 ORDER BY number LIMIT $1;
