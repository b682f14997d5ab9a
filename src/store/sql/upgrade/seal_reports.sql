ALTER TABLE closeout.reports ENABLE TRIGGER reports_never_change;
