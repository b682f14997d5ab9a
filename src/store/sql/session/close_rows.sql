CLOSE each_row;
