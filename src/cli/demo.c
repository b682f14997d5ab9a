#include "cli/actions.h"
#include "cli/report_summary.h"
#include "demo/scenes.h"

#include <inttypes.h>
#include <stdio.h>

/* Every payment is settled, and the one that ended absent blocks no close. */
static bool close_the_hour(Stage *stage)
{
    int64_t now = clock_wall() / SECOND;
    const cJSON *report = stage_ask(
        stage, &stage->service, "/v1/reports",
        stage_text(stage, "{'from': %" PRId64 ", 'to': %" PRId64 "}", now - HOUR / SECOND, now));
    if (!report)
        return false;
    puts("\nThe report on the last hour\n");
    print_report_summary(report);
    return json_is_true(report, "can_close");
}

static void stay_up(Stage *stage)
{
    printf(
        "\nCloseout is still running. In another terminal, try:\n\n"
        "  API=%s STRIPE=%s\n"
        "  AUTH='Authorization: Bearer %s'\n"
        "  curl -H \"$AUTH\" $API/v1/status\n"
        "  curl -H \"$AUTH\" \"$API/v1/operations?state=absent\"\n"
        "  curl $STRIPE/sim/faults -d '{\"kind\": \"500_after\", \"method\": \"POST\"}'\n"
        "  curl -H \"$AUTH\" $API/v1/operations --json '{\"reference\": \"mine\", \"send\": true,\n"
        "    \"path\": \"/v1/customers\", \"params\": {\"name\": \"Example\"}}'\n"
        "  curl -H \"$AUTH\" \"$API/v1/operations?reference=mine\"\n\n"
        "Ctrl-C stops it, and deletes its data.\n",
        stage->service.url, stage->stripe.url, stage->service.token);
    printf("The console: %s/#token=%s\n", stage->service.url, stage->service.token);
    while (!process_wait(&stage->service.process, 0) && stage_pause(stage, SECOND))
        continue;
    stage->error = (Error){0}; /* by now, Ctrl-C is how the demo is meant to end */
}

static Outcome run_demo(Invocation *invocation, Error *error)
{
    (void)setvbuf(stdout, NULL, _IOLBF, 0);
    puts("Starting a simulated Stripe, PostgreSQL and Closeout. Nothing leaves this machine.");
    Stage stage;
    bool right = stage_open(&stage) && demo_play(&stage) && close_the_hour(&stage);
    if (!stage.error.kind) {
        puts(right ? "\nEvery outcome is right." : "\nAn outcome was WRONG.");
        if (option(invocation, "exit"))
            printf("The console was at %s. Leave out --exit to look around.\n", stage.service.url);
        else
            stay_up(&stage);
    }
    stage_close(&stage);
    if (right && !stage.error.kind)
        return OUTCOME_DONE;
    fail(error, ERROR_INTERNAL, "%s", stage.error.kind ? stage.error.message : "The demo failed.");
    return OUTCOME_ERROR;
}

static const Option options[] = {
    {"exit", .help = "End instead of staying up, with status 1 if an outcome was wrong"}, {0}};

const Action demo_actions[] = {
    {"", NULL, "Play lost replies, 500s and a crash on a simulated Stripe, and stay up to be tried",
     options, run_demo, NEEDS_NOTHING},
    {0}};
