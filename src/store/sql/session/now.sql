SELECT closeout.now();
