#include "base/bytes.h"
#include "cli/commands.h"

#include <signal.h>
#include <stdio.h>
#include <sys/stat.h>

static int print_help(FILE *stream, int status)
{
    (void)fputs("Closeout finds out whether calls to Stripe happened.\n\n"
                "Usage: closeout COMMAND [--help]\n\n",
                stream);
    for (const Command *command = commands; command->name; command++)
        (void)fprintf(stream, "  %-12s%s\n", command->name, command->summary);
    return status;
}

int main(int argc, char **argv)
{
    (void)signal(SIGPIPE, SIG_IGN);
    umask(S_IRWXG | S_IRWXO);
    if (argc < 2)
        return print_help(stderr, EXIT_USAGE);
    for (const Command *command = commands; command->name; command++) {
        if (same(command->name, argv[1]))
            return command->run(argc - 1, argv + 1);
    }
    if (same(argv[1], "--version"))
        return puts("closeout " CLOSEOUT_VERSION) < 0;
    if (same(argv[1], "--help") || same(argv[1], "-h") || same(argv[1], "help"))
        return print_help(stdout, 0);
    Error error = {0};
    fail(&error, ERROR_INVALID, "There is no command \"%.80s\". `closeout --help` lists them.",
         argv[1]);
    return command_failed(&error);
}
