#pragma once

#include "base/error.h"

enum {
    EXIT_USAGE = 2 /* a wrong flag or setting */
};

typedef struct {
    const char *name; /* NULL ends the table */
    const char *summary;
    /* `argv` starts at the command's name. Gives the exit status. */
    int (*run)(int argc, char **argv);
} Command;

extern const Command commands[];

int command_serve(int argc, char **argv);

/* Prints `error` for a person, and gives the exit status for it. */
int command_failed(const Error *error);
