#include "support/commands.h"
#include "support/held.h"

#include <signal.h>

#define stored(world, type) \
    sql((world)->database, "SELECT count(*) FROM closeout.objects WHERE type = '%s'", type)

Scenario(import_command, reads_one_list_with_its_range_filters_and_account, .no_webhooks = true)
{
    /* One a day through January 2024. */
    given(world->sim, "/sim/seed",
          "{'type': 'customer', 'count': 31, 'from': 1704110400, 'to': 1706702400}");
    const Reply *ranged = json_of(world, DONE, "import", "customers", "--from", "2024-01-10",
                                  "--to", "2024-01-19", "--page-size", "3");
    expect(ranged, 200, "{'complete': true, 'imports': [{'page_size': 3, 'new': 10}]}");
    cr_assert_str_eq(stored(world, "customer"), "10");

    expect_contains(output_of(world, DONE, "import", "/v1/customers"), "Complete: 31 objects.");
    given(world->sim, "/sim/seed", "{'type': 'price', 'count': 2, 'account': 'acct_shop'}");
    expect(json_of(world, DONE, "import", "prices", "--account", "acct_shop", "--filter",
                   "active=true"),
           200, "{'imports': [{'account': 'acct_shop', 'filters': 'active=true', 'objects': 2}]}");
    expect(json_of(world, DONE, "import", "list"), 200, "{'data.#': 3}");
}

Scenario(import_command, a_backfill_waits_for_child_lists, .no_webhooks = true)
{
    given(world->sim, "/sim/seed", "{'type': 'customer', 'count': 2}");
    given(world->sim, "/sim/objects", "{'type': 'invoice', 'children': 125}");
    given(world->sim, "/sim/faults", "{'kind': 'delay', 'path': '/v1/invoices/', 'hold': true}");
    Program *command = program_start(
        LIST(program_path("closeout"), "import", "--all", "--from", "2020-01-01", "--json"),
        replica_settings(world->replica));
    await_held(world, 1);
    wait_until(strstr(read_file(command->log_path), "child lists to go"));
    release_held(world);
    const Reply *backfill = parsed(ended_with(program_finish(command), DONE).output);
    expect(backfill, 200, "{'complete': true, 'imports.-1.path': '/v1/payment_intents'}");
    cr_assert(number_at(backfill, "imports.#") > 25);
    cr_assert_str_eq(stored(world, "line_item"), "125");
    expect_contains(get(world->sim, "/sim/reads")->body, "/payment_methods");
}

Scenario(import_command, a_half_failed_backfill_is_never_complete, .no_webhooks = true)
{
    given(world->sim, "/sim/seed", "{'type': 'customer', 'count': 1}");
    given(world->sim, "/sim/keys", "{'key': '%s', 'denied': ['/v1/payouts', '/v1/customers/']}",
          TEST_STRIPE_KEY);
    const char *shown = output_of(world, ATTENTION, "import", "--all");
    expect_contains(shown, "/v1/payouts failed: Stripe answered 403");
    expect_contains(shown, "/payment_methods failed: Stripe answered 403");
    expect_contains(shown, "Not complete. Lists that were not read to the end: 2.");

    const Reply *all = get(world->api, "/v1/imports?purpose=user&limit=100");
    expect(json_of(world, ATTENTION, "import", "watch", at(all, "data.-1.id"), "--and-later"), 200,
           "{'complete': false, 'failed_child_lists.#': 1}");

    /* The failed child list is the customers', and says nothing about payouts. */
    given(world->sim, "/sim/keys", "{'key': '%s', 'denied': []}", TEST_STRIPE_KEY);
    const char *failed = at(get(world->api, "/v1/imports?state=failed"), "data.0.id");
    expect_contains(output_of(world, DONE, "import", "resume", failed), "Complete");
}

Scenario(import_command, ctrl_c_leaves_it_running_to_be_paused_and_resumed, .no_webhooks = true)
{
    given(world->sim, "/sim/seed", "{'type': 'charge', 'count': 50}");
    given(world->sim, "/sim/faults", "{'kind': '502_before', 'path': '/v1/charges', 'count': -1}");
    Program *command = program_start(LIST(program_path("closeout"), "import", "charges"),
                                     replica_settings(world->replica));
    wait_until(strstr(read_file(command->log_path), "Trying again after: Stripe answered 502"));
    process_signal(&command->process, SIGINT);
    Outcome outcome = ended_with(program_finish(command), INTERRUPTED);
    const char *id = at(get(world->api, "/v1/imports?state=running"), "data.0.id");
    expect_contains(outcome.errors, text("closeout import watch %s\n", id));
    expect_contains(outcome.errors, "0 objects, 0/s\n");
    cr_assert(!strpbrk(outcome.errors, "\r\033"), "Off a terminal, progress is plain lines");

    expect(json_of(world, DONE, "import", "pause", id), 200, "{'state': 'paused'}");
    expect_contains(output_of(world, ATTENTION, "import", "watch", id), "is paused");
    call(world->sim, "DELETE", "/sim/faults", NULL);
    expect(json_of(world, DONE, "import", "resume", id, "--detach"), 200, "{'id': '%s'}", id);
    expect_contains(output_of(world, DONE, "import", "watch", id), "Complete: 50 objects.");
}

Scenario(import_command, a_terminal_gets_a_bar_with_rate_and_time_left, .no_webhooks = true,
         .settings = {"CLOSEOUT_STRIPE_RATE=10"})
{
    given(world->sim, "/sim/seed",
          "{'type': 'charge', 'count': 400, 'from': 1704067200, 'to': 1706745599}");
    const char *command =
        text("'%s' import charges --from 2024-01-01 --to 2024-01-31 --page-size 10",
             program_path("closeout"));
    Outcome outcome = run(LIST("script", "--quiet", "--return", "--command", command, "/dev/null"),
                          replica_settings(world->replica));
    const char *screen = ended_with(outcome, DONE).output;
    cr_assert(g_regex_match_simple("\\r\\e\\[K\\[#+ +\\] \\d+ objects, \\d+/s, about .+ left",
                                   screen, 0, 0),
              "%s", screen);
    expect_contains(screen, "Complete: 400 objects.");
}
