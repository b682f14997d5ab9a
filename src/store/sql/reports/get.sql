SELECT model AS item FROM closeout.reports WHERE id = $1;
