INSERT INTO closeout.operations SELECT * FROM unnest($1::closeout.operation_row[]);
