#pragma once

#include "cli/actions.h"

enum {
    EXIT_USAGE = 2, /* a wrong flag or setting */
    EXIT_ATTENTION = 3,
    EXIT_UNREACHABLE = 4,
    EXIT_INTERRUPTED = 130,
};

typedef struct {
    const char *name; /* NULL ends the table */
    const char *summary;
    /* Either `actions`, or for one whose only options are the settings, `run`, as command_run. */
    int (*run)(int argc, char **argv);
    const Action *actions;
} Command;

extern const Command commands[];

/* NULL, with an error, if there is none. */
const Command *command_named(const char *name, Error *error);

/* `argv` starts at the command's name. Gives the exit status. */
int command_run(const Command *command, int argc, char **argv);

int command_serve(int argc, char **argv);

/* Prints `error` for a person, and gives the exit status for it. */
int command_failed(const Error *error);
