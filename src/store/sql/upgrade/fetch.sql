FETCH 500 FROM upgrade;
