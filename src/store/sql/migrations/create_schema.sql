CREATE SCHEMA closeout;
