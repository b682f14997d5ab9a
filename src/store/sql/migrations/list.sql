SELECT name FROM closeout.migrations ORDER BY name;
