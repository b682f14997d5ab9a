#include "support/payments.h"

#include <inttypes.h>
#include <signal.h>

static const char *event_about(const char *id, const char *type, int64_t created,
                               const char *object)
{
    return json(
        "{'id': '%s', 'object': 'event', 'type': '%s', 'livemode': false, 'created': %" PRId64
        ", 'data': {'object': %s}}",
        id, type, created, object);
}

static const char *customer_event(const char *id)
{
    return event_about(id, "customer.created", 1700000000,
                       text("{'id': 'cus_%s', 'object': 'customer'}", id));
}

static const Endpoint *signed_for(const Endpoint *webhook, const char *secret, int64_t age,
                                  const char *body)
{
    return with_header(webhook, "Stripe-Signature",
                       stripe_signature(secret, clock_wall() / SECOND - age, bytes_of(body)));
}

Scenario(webhooks, signatures_are_checked_on_the_raw_bytes,
         .settings = {"STRIPE_WEBHOOK_SECRET=whsec_previous00, " TEST_WEBHOOK_SECRET})
{
    const char *body = customer_event("evt_1");
    const Reply *reindented = call(signed_for(world->webhook, TEST_WEBHOOK_SECRET, 0, body), "POST",
                                   "/webhooks/stripe", text(" %s", body));
    expect(reindented, 400, "{'error.code': 'signature_mismatch'}");
    expect_contains(reindented->body, "re-indenting");
    const Reply *stale = call(signed_for(world->webhook, TEST_WEBHOOK_SECRET, 301, body), "POST",
                              "/webhooks/stripe", body);
    expect(stale, 400, "{'error.code': 'signature_expired'}");
    expect_contains(stale->body, "seconds behind");
    expect(call(world->webhook, "POST", "/webhooks/stripe", body), 400,
           "{'error.code': 'signature_missing'}");
    expect_sql(world->database, "0", "SELECT count(*) FROM closeout.events");

    expect(call(signed_for(world->webhook, "whsec_previous00", 0, body), "POST", "/webhooks/stripe",
                body),
           200, "{}");
    expect(post_signed(world->webhook, bytes_of(body)), 200, "{}");
    expect_sql(world->database, body, "SELECT string_agg(body, '') FROM closeout.events");
}

Scenario(webhooks, every_signed_event_is_stored_and_none_fails_its_neighbours)
{
    g_autofree char *long_id = g_strnfill(9000, 'x');
    const char *odd[] = {
        event_about("evt_novel", "teleporter.engaged", 1, "{'id': 'tp_1', 'object': 'teleporter'}"),
        event_about("evt_upcoming", "invoice.upcoming", 1, "{'object': 'invoice'}"),
        event_about("evt_nul", "x", 1,
                    "{'id': 'cus_nul', 'object': 'customer', 'name': 'a\\u0000b\\ud800'}"),
        event_about("evt_huge", "x", 1,
                    "{'id': 'cus_huge', 'object': 'customer', 'balance': 1e999999}"),
        event_about("evt_latin", "x", 1,
                    "{'id': 'cus_latin', 'object': 'customer', 'name': 'caf\xe9'}"),
        event_about("evt_long", "x", INT64_MAX,
                    text("{'id': '%s', 'object': 'customer'}", long_id)),
        event_about(long_id, "x", -5, "[]"),
        json("{'id': 'evt_live', 'livemode': true, 'data': {'object': {'id': 'cus_live', 'object': "
             "'customer'}}}"),
        "not JSON",
        "",
    };
    Pending *calls[2 * G_N_ELEMENTS(odd)];
    for (size_t i = 0; i < G_N_ELEMENTS(odd); i++) {
        calls[2 * i] = begin_webhook(world->webhook, odd[i]);
        calls[2 * i + 1] = begin_webhook(world->webhook, customer_event(text("evt_%zu", i)));
    }
    for (size_t i = 0; i < G_N_ELEMENTS(calls); i++)
        expect(finish_call(calls[i]), 200, "{'received': true}");

    expect_sql(world->database, "20", "SELECT count(*) FROM closeout.events");
    expect_sql(world->database, "10",
               "SELECT count(*) FROM closeout.objects WHERE id LIKE 'cus_evt_%%'");
    expect_sql(world->database, odd[2], "SELECT body FROM closeout.events WHERE id = 'evt_nul'");
    expect(get(world->api, "/v1/objects/cus_nul"), 200, "{'data.name': 'a\\ufffdb\\ufffd'}");
    expect(get(world->api, "/v1/events/evt_live"), 200, "{'livemode': true}");
    expect(get(world->api, "/v1/objects/cus_live"), 404, "{}");
}

Scenario(webhooks, stored_json_keeps_its_digits_and_loses_its_secrets)
{
    post_signed(world->webhook,
                bytes_of(event_about(
                    "evt_1", "payment_intent.created", 1,
                    "{'id': 'pi_1', 'object': 'payment_intent', 'big': 9007199254740993, "
                    "'client_secret': 'pi_1_secret_abcdef', 'description': 'a client_secret', "
                    "'url': 'https://shop.example/?s=pi_1_secret_abcdef&x=1'}")));
    const char *paths[] = {"/v1/events/evt_1", "/v1/objects/pi_1"};
    for (size_t i = 0; i < G_N_ELEMENTS(paths); i++) {
        const char *stored = get(world->api, "%s", paths[i])->body;
        expect_contains(stored, "9007199254740993");
        expect_contains(stored, "\"a client_secret\"");
        expect_contains(stored, "?s=[redacted]&x=1");
        cr_assert_null(strstr(stored, "abcdef"));
    }
}

Scenario(webhooks, copies_at_once_to_two_replicas_are_stored_once, .replicas = 2)
{
    const char *statuses[] = {"requires_payment_method", "processing", "succeeded"};
    Pending *calls[30];
    for (size_t i = 0; i < G_N_ELEMENTS(calls); i++) {
        const char *object =
            text("{'id': 'pi_1', 'object': 'payment_intent', 'status': '%s'}", statuses[i % 3]);
        const char *type = i % 3 ? "payment_intent.changed" : "payment_intent.created";
        calls[i] = begin_webhook(&world->replicas[i % 2].webhook,
                                 event_about(text("evt_%zu", i % 3), type, 1700000000, object));
    }
    for (size_t i = 0; i < G_N_ELEMENTS(calls); i++)
        expect(finish_call(calls[i]), 200, "{}");
    expect_sql(world->database, "3", "SELECT count(*) FROM closeout.events");
    expect_sql(world->database, "succeeded",
               "SELECT string_agg(status, ',') FROM closeout.objects");
}

Scenario(webhooks, nothing_is_acknowledged_before_its_commit_is_confirmed, .proxied = true)
{
    proxy_trap(world->proxy, (Trap){.mishap = LOSE_COMMIT, .after = "evt_lost"});
    expect(post_signed(world->webhook, bytes_of(customer_event("evt_lost"))), 503, "{}");
    proxy_trap(world->proxy, (Trap){.mishap = LOSE_REPLY, .after = "evt_unsure"});
    expect(post_signed(world->webhook, bytes_of(customer_event("evt_unsure"))), 503, "{}");
    eventually_sql(world->database, "evt_unsure",
                   "SELECT string_agg(id, ',') FROM closeout.events");

    proxy_set_down(world->proxy, true);
    proxy_cut(world->proxy);
    expect(post_signed(world->webhook, bytes_of(customer_event("evt_lost"))), 503, "{}");
    wait_until(get(world->webhook, "/readyz")->status == 503);
    expect(get(world->webhook, "/healthz"), 200, "{}");

    proxy_set_down(world->proxy, false);
    expect(post_signed(world->webhook, bytes_of(customer_event("evt_lost"))), 200, "{}");
    eventually(world->webhook, "/readyz", "{}");
}

Scenario(webhooks, a_shutdown_finishes_the_commit_that_is_under_way, .proxied = true)
{
    proxy_trap(world->proxy, (Trap){.mishap = HOLD_COMMIT, .after = "evt_held"});
    Pending *held = begin_webhook(world->webhook, customer_event("evt_held"));
    wait_until(proxy_hits(world->proxy) == 1);
    process_signal(&world->replica->program->process, SIGTERM);
    wait_until(strstr(replica_log(world->replica), "draining"));
    proxy_release(world->proxy);
    expect(finish_call(held), 200, "{}");
    expect_exit(program_finish(g_steal_pointer(&world->replica->program)), 0);
    expect_sql(world->database, "1", "SELECT count(*) FROM closeout.events");
}

Scenario(webhooks, stripes_own_samples_signed_by_its_sdk_read_back_equal)
{
    const char *fixtures = g_getenv("CLOSEOUT_STRIPE_FIXTURES");
    if (!fixtures)
        cr_skip_test("CLOSEOUT_STRIPE_FIXTURES does not name Stripe's fixtures3.json");
    expect_exit(run_node(world, "sdk/fixtures.mjs", LIST(fixtures)), 0);
}
