INSERT INTO closeout.operations SELECT * FROM unnest($1::closeout.operations[]);
