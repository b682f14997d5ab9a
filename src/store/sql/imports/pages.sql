-- Oldest first. $1: limit. $2: the page to start after. $3: the import.
SELECT * FROM closeout.import_pages WHERE import_id = $3 AND number > $2 ORDER BY number LIMIT $1;
