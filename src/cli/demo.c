#include "cli/demo.h"

#include "cli/commands.h"

#include <stdio.h>

static void stay_up(Stage *stage)
{
    printf(
        "\nCloseout is still running. Its console is at %s, and takes the token below.\n"
        "In another terminal, try:\n\n"
        "  API=%s STRIPE=%s\n"
        "  AUTH='Authorization: Bearer %s'\n"
        "  curl -H \"$AUTH\" $API/v1/status\n"
        "  curl -H \"$AUTH\" \"$API/v1/operations?state=absent\"\n"
        "  curl $STRIPE/sim/faults -d '{\"kind\": \"500_after\", \"method\": \"POST\"}'\n"
        "  curl -H \"$AUTH\" $API/v1/operations --json '{\"reference\": \"mine\", \"send\": true,\n"
        "    \"path\": \"/v1/customers\", \"params\": {\"name\": \"Example\"}}'\n"
        "  curl -H \"$AUTH\" \"$API/v1/operations?reference=mine\"\n\n"
        "Ctrl-C stops it, and deletes its data.\n",
        stage->service.url, stage->service.url, stage->stripe.url, stage->service.token);
    while (!process_wait(&stage->service.process, 0) && stage_pause(stage, SECOND))
        continue;
    stage->error = (Error){0}; /* by now, Ctrl-C is how the demo is meant to end */
}

int command_demo(int argc, char **argv)
{
    bool then_exit = argc == 2 && same(argv[1], "--exit");
    if (argc > 1 && !then_exit) {
        bool asked = same(argv[1], "--help") || same(argv[1], "-h");
        (void)fputs(
            "Usage: closeout demo [--exit]\n\n"
            "Plays lost replies, 500s and a crash against a simulated Stripe, on a throwaway\n"
            "database, and stays up for you to try. --exit ends it instead, with status 1 if\n"
            "an outcome was wrong.\n",
            asked ? stdout : stderr);
        return asked ? EXIT_SUCCESS : EXIT_USAGE;
    }

    (void)setvbuf(stdout, NULL, _IOLBF, 0);
    puts("Starting a simulated Stripe, PostgreSQL and Closeout. Nothing leaves this machine.");
    Stage stage;
    bool right = stage_open(&stage) && demo_play(&stage);
    if (!stage.error.kind)
        puts(right ? "\nEvery outcome is right." : "\nAn outcome was WRONG.");
    if (!stage.error.kind && !then_exit)
        stay_up(&stage);
    stage_close(&stage);
    if (stage.error.kind)
        return command_failed(&stage.error);
    return right ? EXIT_SUCCESS : EXIT_FAILURE;
}
