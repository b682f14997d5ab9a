ALTER TABLE closeout.reports DISABLE TRIGGER reports_never_change;
