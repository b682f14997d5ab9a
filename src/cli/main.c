#include "base/json_scratch.h"
#include "cli/commands.h"
#include "cli/help.h"

#include <signal.h>
#include <sys/stat.h>

int main(int argc, char **argv)
{
    (void)signal(SIGPIPE, SIG_IGN);
    umask(S_IRWXG | S_IRWXO);
    /* With this variable set, libcurl writes its TLS session keys to a file, and they would reveal
     * the Stripe key. */
    g_unsetenv("SSLKEYLOGFILE");
    json_scratch_install();
    if (argc < 2) {
        help_overview(commands, stderr);
        return EXIT_USAGE;
    }
    if (same(argv[1], "--version"))
        return puts("closeout " CLOSEOUT_VERSION) < 0;
    Error error = {0};
    const Command *command =
        command_named(commands, asks_for_help(argv[1]) ? "help" : argv[1], &error);
    return command ? command_run(command, argc - 1, argv + 1) : command_failed(&error);
}
