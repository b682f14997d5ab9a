-- Forgets every schedule but those in $1, so that one that is turned on again makes nothing up.
DELETE FROM closeout.report_schedules WHERE schedule <> ALL ($1);
