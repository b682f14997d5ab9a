#pragma once

#include "cli/actions.h"

enum {
    EXIT_USAGE = 2, /* a wrong flag or setting */
    EXIT_ATTENTION = 3,
    EXIT_UNREACHABLE = 4,
    EXIT_INTERRUPTED = 130,
};

extern const Command commands[];

/* `argv` starts at the command's name. Gives the exit status. */
int command_run(const Command *command, int argc, char **argv);

int command_serve(int argc, char **argv);

/* Prints `error` for a person, and gives the exit status for it. */
int command_failed(const Error *error);
