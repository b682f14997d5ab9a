FETCH 1000 FROM each_row;
