-- Few rows at a time, since one report can take megabytes.
FETCH 100 FROM upgrade;
