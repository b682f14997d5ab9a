-- One array for each column, in the table's order.
INSERT INTO closeout.operations
SELECT unnest($1), unnest($2), unnest($3), unnest($4), unnest($5), unnest($6), unnest($7), unnest($8),
       unnest($9), unnest($10), unnest($11), unnest($12), unnest($13), unnest($14), unnest($15),
       unnest($16), unnest($17), unnest($18), unnest($19), unnest($20), unnest($21), unnest($22),
       unnest($23), unnest($24), unnest($25), unnest($26), unnest($27), unnest($28), unnest($29),
       unnest($30), unnest($31), unnest($32), unnest($33), unnest($34), unnest($35), unnest($36),
       unnest($37), unnest($38), unnest($39), unnest($40), unnest($41), unnest($42), unnest($43),
       unnest($44), unnest($45), unnest($46), unnest($47), unnest($48), unnest($49), unnest($50),
       unnest($51), unnest($52), unnest($53), unnest($54), unnest($55), unnest($56), unnest($57),
       unnest($58), unnest($59), unnest($60);
