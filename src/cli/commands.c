#include "cli/commands.h"

#include "base/redact.h"

#include <stdio.h>
#include <stdlib.h>

const Command commands[] = {
    {"serve", "Run the service", command_serve},
    {0},
};

int command_failed(const Error *error)
{
    g_autofree char *message = redact_text(error->message);
    (void)fprintf(stderr, "closeout: %s\n", message);
    return error->kind == ERROR_INVALID ? EXIT_USAGE : EXIT_FAILURE;
}
