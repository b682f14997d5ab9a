CLOSE upgrade;
