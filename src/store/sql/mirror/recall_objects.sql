-- Stored objects: those with the ids $1, and those seen with the stamps $2.
SELECT account, data AS text, false AS delivered, version, deleted
FROM closeout.objects
WHERE id = ANY ($1 || ARRAY(SELECT detail::json ->> 'object' FROM closeout.timeline
                            WHERE operation_id = ANY ($2)) COLLATE "C");
