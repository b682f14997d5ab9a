/* What is pruned as time passes, and what must still be right afterwards. */
#include "support/commands.h"
#include "support/relay.h"
#include "support/reports.h"

#define RETAIN "CLOSEOUT_RETAIN=40d"
#define INTENTS "/v1/payment_intents"
#define PRIVATE "'description': 'For Ann'"

/* Moves time, and waits until a round of pruning has done all that it can. */
static void pass_days(World *world, int days)
{
    advance_time(world, days * DAY);
    eventually_sql(
        world->database, "t",
        "SELECT count(*) FILTER (WHERE through > closeout.now() - interval '1 hour'"
        "    - CASE WHEN kind IN ('events', 'operations') THEN 40 ELSE 35 END * interval '1 day'"
        "    OR waits_for IS NOT NULL) = greatest(count(through), 2) FROM closeout.pruning");
}

static const char *count_of(World *world, const char *rows)
{
    return sql(world->database, "SELECT count(*) FROM closeout.%s", rows);
}

#define await_count(world, wanted, rows) wait_until(same(count_of(world, rows), wanted))

static const Reply *send_described(World *world, const char *reference, int amount)
{
    return send_call(world, reference, INTENTS,
                     text(", 'params': {%s, " PRIVATE "}", payment_of(amount, "usd")));
}

Scenario(retention, a_pruned_reference_is_not_charged_again, .settings = {RETAIN}, .gateway = true)
{
    const Reply *sent = must_succeed(send_described(world, "sent", 1200));
    must_succeed(pay_through_gateway(world, "passed"));
    const Reply *recorded = record_and_meet(world, "recorded", "", "'kind': '500_after'");
    await_operation(world, recorded, "{'result': 'succeeded'}");
    must_succeed(
        post(with_header(world->stripe, "Idempotency-Key", "the-apps-own"), INTENTS, PAYMENT));
    /* That payment looks like this one, which therefore goes to review. */
    const char *open = unknown_payment(world, "open", 1200, "usd");
    await_deliveries(world);
    pass_days(world, 20);
    eventually(world->api, text("/v1/operations/%s", open), "{'needs_decision': true}");
    pass_days(world, 19);
    expect(current(world, sent), 200, "{'pruned': false, 'params.description': 'For Ann'}");
    cr_assert_str_eq(count_of(world, "events WHERE body IS NULL"), "0");

    pass_days(world, 2);
    expect(current(world, sent), 200,
           "{'pruned': true, 'params': null, 'result': 'succeeded', 'amount': 1200}");
    cr_assert_str_eq(count_of(world, "operations o WHERE o::text LIKE '%Ann%'"), "0");
    cr_assert_str_eq(count_of(world, "events WHERE body IS NOT NULL"), "0");
    expect(timeline_of(world, sent), 200,
           "{'data.1.detail.pruned': true, 'data.-1.result': 'succeeded'}");

    expect(send_described(world, "sent", 1200), 200, "{'id': '%s'}", at(sent, "id"));
    expect(send_described(world, "sent", 1300), 409, "{'error.code': 'reference_conflict'}");
    expect(record_payment(world, "recorded", ""), 409, "{'error.code': 'operation_closed'}");
    expect(pay_through_gateway(world, "passed"), 409, "{'error.code': 'operation_closed'}");
    expect(post(with_header(world->gateway, "Closeout-Reference", "passed"), INTENTS, "{}"), 409,
           "{'error.code': 'reference_conflict'}");
    expect(record_payment(world, "late",
                          text(", 'idempotency_key': 'the-apps-own', 'first_sent_at': %s",
                               at(sent, "created"))),
           201, "{'state': 'executed', 'result': 'succeeded'}");
    expect_payments(world, 4);

    const char *event = sql(world->database, "SELECT min(id) FROM closeout.events");
    expect_exit(run_node(world, "console/retention.test.mjs", LIST(at(sent, "id"), event)), 0);
    expect_contains(output_of(world, DONE, "operations", "show", at(sent, "id")),
                    "The details have been pruned.");

    /* What was open, and what comes after pruning, get their own full time. */
    const char *path = text("/v1/operations/%s", open);
    expect(get(world->api, "%s", path), 200, "{'pruned': false, 'params.amount': 1200}");
    given(world->api, text("%s/decisions", path), "{'decision': 'absent', 'reason': 'Looked.'}");
    given(world->api, path_of(recorded, "/attempts"), "{'error': 'timeout'}");
    pass_days(world, 21);
    expect(timeline_of(world, recorded), 200, "{'data.-1.detail.error': 'timeout'}");
    pass_days(world, 21);
    eventually(world->api, path_of(recorded, "/timeline"), "{'data.-1.detail.pruned': true}");
    eventually(world->api, path, "{'pruned': true, 'state': 'absent'}");
    expect(get(world->api, "%s/timeline", path), 200, "{'data.-1.detail.reason': 'Looked.'}");
    await_count(world, "0", "pruning_put_off WHERE kind = 'operations'");
}

Scenario(retention, a_restore_finds_a_lost_payment_by_its_pruned_events, .settings = {RETAIN})
{
    const Reply *lost = given_payment(world, "order-1", 1200, "usd");
    await_deliveries(world);
    sql(world->database, "DELETE FROM closeout.operations; DELETE FROM closeout.timeline");
    pass_days(world, 21);
    pass_days(world, 21);
    cr_assert_str_eq(count_of(world, "events WHERE body IS NOT NULL"), "0");
    expect(send_payment(world, "order-1", ""), 200, "{'id': '%s', 'result': 'succeeded'}",
           at(lost, "id"));
    expect_payments(world, 1);
}

static const Reply *charge_customer(World *world, const char *customer, int amount)
{
    return send_call(world, "order-1", INTENTS,
                     text(", 'params': {%s, 'customer': '%s', " PRIVATE "}",
                          payment_of(amount, "usd"), customer));
}

Scenario(retention, an_erasure_takes_the_personal_half_of_the_hash, .settings = {RETAIN})
{
    const char *customer = at(given(world->stripe, "/v1/customers", "{'name': 'Ann'}"), "id");
    const Reply *paid = must_succeed(charge_customer(world, customer, 1200));
    await_deliveries(world);
    pass_days(world, 21);
    pass_days(world, 21);
    await_operation(world, paid, "{'pruned': true}");
    given(world->api, "/v1/erasures", "{'customer': '%s', 'reason': 'Asked.'}", customer);
    await_count(world, "1", "erasures WHERE finished_at IS NOT NULL");
    cr_assert_str_eq(count_of(world, "operations WHERE length(params_hash) = 16"), "1");
    cr_assert_str_eq(count_of(world, "events WHERE body IS NOT NULL"), "0");
    expect(charge_customer(world, customer, 1200), 200, "{'id': '%s', 'pruned': true}",
           at(paid, "id"));
    expect(charge_customer(world, customer, 1300), 409, "{'error.code': 'reference_conflict'}");
    expect(charge_customer(world, "cus_other", 1200), 409, "{'error.code': 'reference_conflict'}");
    expect_payments(world, 1);
}

Scenario(retention, a_clock_that_jumps_ahead_prunes_nothing, .settings = {RETAIN})
{
    const Reply *paid = must_succeed(send_described(world, "sent", 1200));
    await_deliveries(world);
    database_shift_clock(world->database, 3 * (365 * DAY));
    await_count(world, "1", "database_sizes WHERE measured_at > now() + interval '2 years'");
    sql(world->database, "UPDATE closeout.pruning SET through = NULL");
    /* Each step of the clock begins a round. */
    database_shift_clock(world->database, 4 * (365 * DAY));
    await_count(world, "4", "pruning WHERE through IS NOT NULL");
    cr_assert_str_eq(count_of(world, "events WHERE body IS NULL"), "0");
    expect(current(world, paid), 200, "{'pruned': false}");
}

Scenario(retention, an_operation_from_a_fast_clock_hides_no_later_one, .settings = {RETAIN})
{
    must_succeed(send_described(world, "early", 1200));
    sql(world->database, "UPDATE closeout.operations SET created = created + interval '3 years'");
    pass_days(world, 1);
    const Reply *later = must_succeed(send_described(world, "later", 1300));
    await_deliveries(world);
    pass_days(world, 21);
    pass_days(world, 21);
    await_operation(world, later, "{'pruned': true}");
}

static void expect_same_member(const Reply *before, const Reply *after, const char *name)
{
    cr_assert_str_eq(at(after, name), at(before, name));
}

Scenario(retention, reports_say_the_same, .settings = {RETAIN})
{
    int64_t day = next_day(world);
    given_payment(world, "order-1", 10000, "usd");
    await_operation(world, record_and_meet(world, "order-2", "", "'kind': '500_after'"),
                    "{'result': 'succeeded'}");
    await_deliveries(world);
    next_day(world);
    const Reply *report = report_that_fits(world, day, "{'can_close': true, 'items.total': 2}");
    const char *id = at(report, "id");
    const Reply *sign_off = given(world->api, text("/v1/reports/%s/sign_off", id), "{}");
    must_succeed(post_webhook(
        world,
        "{'id': 'evt_canceled', 'type': 'refund.updated', 'livemode': false, 'created': %" PRId64
        ", 'data': {'object': {'id': 're_1', 'object': 'refund', 'status': 'canceled'},"
        " 'previous_attributes': {'status': 'pending'}}}",
        world_now(world)));
    /* With this, the 500s are counted from the timeline. */
    sql(world->database, "UPDATE closeout.operations SET last_status = 0");
    pass_days(world, 21);
    pass_days(world, 21);
    await_count(world, "0", "operations WHERE params_hash IS NULL");
    cr_assert_str_eq(count_of(world, "events WHERE id = 'evt_canceled' AND body IS NULL"), "1");

    g_autofree char *checksum = g_compute_checksum_for_string(
        G_CHECKSUM_SHA256, get(world->api, "/v1/reports/%s/items", id)->body, -1);
    cr_assert_str_eq(checksum, at(sign_off, "items_sha256"));
    const Reply *again = report_that_fits(world, day, "{'can_close': true}");
    expect_same_member(report, again, "server_errors");
    expect_same_member(report, again, "operations");
    expect_same_member(report, again, "items");
    cr_assert_str_eq(count_of(world, "endings_since('', '2020-01-01') WHERE object_id = 're_1'"),
                     "1");
}

static void expect_pruned(World *world, const char *ids)
{
    eventually_sql(
        world->database, ids,
        "SELECT string_agg(id, ' ' ORDER BY id) FROM closeout.events WHERE body IS NULL");
}

Scenario(retention, an_event_stays_until_every_destination_has_it, .settings = {RETAIN},
         .stopped = true)
{
    Receiver *shop = receiver_start(), *paused = receiver_start(), *former = receiver_start();
    receiver_answer_to(shop, "evt_2", (Response){.status = 500});
    const char *staying = text("%s%s", destination_section("shop", shop, ""),
                               destination_section("paused", paused, ""));
    const char *all = text("%s%s", staying, destination_section("former", former, ""));
    world_set_destinations(world, all);
    replica_start(world->replica);
    const char *first = customer_event(world, "evt_1", "cus_1", 0);
    send_event(world->replica, first);
    send_event(world->replica, customer_event(world, "evt_2", "cus_2", 0));
    await_count(world, "5", "deliveries WHERE state = 'delivered'");
    given(world->api, "/v1/destinations/paused/pause", "{}");
    send_event(world->replica, customer_event(world, "evt_3", "cus_3", 0));
    await_count(world, "7", "deliveries WHERE state = 'delivered'");
    world_set_destinations(world, staying);
    replica_restart(world->replica);
    send_event(world->replica, customer_event(world, "evt_4", "cus_4", 0));
    await_count(world, "8", "deliveries WHERE state = 'delivered'");

    pass_days(world, 41);
    expect_pruned(world, "evt_1");
    expect_contains(output_of(world, ATTENTION, "status"), "Pruning waits for former");
    expect(get(world->api, "/v1/events?limit=2"), 200,
           "{'data': [{'id': 'evt_1', 'pruned': true, 'data': null},"
           " {'pruned': false, 'data.id': 'evt_2'}]}");
    expect(post(world->api, "/v1/destinations/shop/replays", "{'event': 'evt_1'}"), 409,
           "{'error.code': 'event_pruned'}");
    send_event(world->replica, first);
    expect_contains(output_of(world, DONE, "replay", "shop", "--from", "2020-01-01", "--yes"),
                    "Queued 2 events for shop.\n1 more is on the way there already.\n"
                    "1 more has been pruned");
    cr_assert_str_eq(count_of(world, "deliveries WHERE event_id = 'evt_1'"), "0");

    world_set_destinations(world, all);
    replica_reload(world->replica);
    given(world->api, "/v1/destinations/paused/resume", "{}");
    expect(received(former, 3), 200, "{'id': 'evt_4'}");
    await_count(world, "1", "deliveries WHERE state = 'open'");
    cr_assert_eq(receiver_count(paused), 4);
    pass_days(world, 2);
    expect_pruned(world, "evt_1 evt_3 evt_4");

    const char *stuck =
        text("/v1/deliveries/%s", at(get(world->api, "/v1/deliveries?state=failing"), "data.0.id"));
    given(world->api, text("%s/skip", stuck), "{'reason': 'A test order.'}");
    pass_days(world, 36);
    expect_pruned(world, "evt_1 evt_2 evt_3 evt_4");
    await_count(world, "1", "deliveries");
    eventually(world->api, stuck, "{'state': 'skipped', 'last_reply': null}");
}

Scenario(retention, by_default_only_bookkeeping_goes, .stopped = true, .settings = {WITH_IMPORTS})
{
    Receiver *shop = world_start_with_shop(world, "events = customer.*");
    send_event(world->replica, customer_event(world, "evt_old", "cus_1", 0));
    send_event(world->replica, customer_event(world, "evt_new", "cus_1", 1));
    given_payment(world, "order-1", 1200, "usd");
    const char *mine = text("/v1/imports/%s",
                            at(given(world->api, "/v1/imports", "{'path': '/v1/charges'}"), "id"));
    const Reply *import = eventually(world->api, mine, "{'state': 'complete'}");
    await_count(world, "2", "deliveries WHERE state = 'delivered'");
    await_count(world, "0", "imports WHERE NOT concluded");
    /* More pages than one step deletes, a payout's list, and a repair that still blocks reports. */
    sql(world->database,
        "INSERT INTO closeout.import_pages SELECT '%s', n, 0, NULL, NULL, 0, 0, 0 FROM "
        "generate_series(10, 5000) n;"
        "INSERT INTO closeout.imports SELECT (jsonb_populate_record(i, change)).* FROM "
        "closeout.imports i, unnest(ARRAY["
        " '{\"id\": \"a_payout\", \"purpose\": \"child\", \"path\": \"/v1/balance_transactions\", "
        "\"parent_id\": \"po_1\"}',"
        " '{\"id\": \"b_failed\", \"purpose\": \"scheduled\", \"repairs_gap\": true, \"state\": "
        "\"failed\"}',"
        " '{\"id\": \"c_made_up\", \"purpose\": \"scheduled\"}',"
        " '{\"id\": \"d_routine\", \"purpose\": \"scheduled\"}',"
        " '{\"id\": \"e_absent\", \"purpose\": \"settle\"}']::jsonb[]) change WHERE purpose = "
        "'user'",
        at(import, "id"));
    const char *coverage =
        sql(world->database, "SELECT seconds FROM closeout.coverage WHERE path = '/v1/charges'");
    pass_days(world, 18);
    pass_days(world, 18);

    eventually_sql(world->database, "child scheduled scheduled settle user",
                   "SELECT string_agg(purpose, ' ' ORDER BY id) FROM closeout.imports"
                   " WHERE finished < closeout.now() - interval '35 days'");
    await_count(world, "0",
                "import_pages WHERE committed_at < closeout.now() - interval '35 days'");
    expect_contains(get(world->api, "/v1/imports/d_routine")->body, "pruned after 35 days");
    cr_assert_str_eq(get(world->api, "%s", mine)->body, import->body);
    expect_sql(
        world->database, "t",
        "SELECT seconds @> '%s'::int8multirange FROM closeout.coverage WHERE path = '/v1/charges'",
        coverage);
    cr_assert_str_eq(
        count_of(world, "reads WHERE day < closeout.unix(closeout.now()) / 86400 - 35"), "0");
    cr_assert_str_eq(count_of(world, "deliveries"), "0");
    cr_assert_str_eq(count_of(world, "events WHERE body IS NULL"), "0");
    cr_assert_str_eq(count_of(world, "operations WHERE params_hash IS NULL"), "1");

    given(world->api, "/v1/destinations/shop/replays", "{'event': 'evt_old'}");
    cr_assert_str_eq(header_of(received(shop, 2), "Closeout-Stale"), "true");
    given(world->api, "/v1/destinations/shop/replays", "{'event': 'evt_new'}");
    cr_assert_str_eq(header_of(received(shop, 3), "Closeout-Stale"), "");

    const Reply *status = get(world->api, "/v1/status");
    expect(status, 200,
           "{'storage.pruning': {'events': {'retain_days': null, 'through': null}, 'imports': "
           "{'retain_days': 35}}}");
    cr_assert_gt(number_at(status, "storage.growth_per_day"), -number_at(status, "storage.bytes"));
    expect_contains(metrics_of(world->api),
                    text("\ncloseout_database_bytes %s\n", at(status, "storage.bytes")));
    expect_contains(run_closeout(world, "status").output, "Kept       events for ever");
}

Scenario(retention, a_crash_loses_no_row_and_none_is_pruned_twice, .settings = {RETAIN},
         .replicas = 2)
{
    /* The first thousand are from before the feed, and all arrived at one moment. */
    sql(world->database,
        "INSERT INTO closeout.events (id, type, account, livemode, delivered, received_at, body, "
        "position)"
        " SELECT 'evt_' || n, 'a', '', false, true, now() - interval '41 days', '{}',"
        " CASE WHEN n > 1000 THEN "
        "nextval('closeout.event_positions') END"
        " FROM generate_series(1, 3000) n;"
        "CREATE TABLE writes (id text);"
        "CREATE FUNCTION note() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN"
        " IF NEW.id = 'evt_1500' THEN PERFORM pg_advisory_xact_lock(1); END IF;"
        " INSERT INTO public.writes VALUES (NEW.id); RETURN NULL; END $$;"
        "CREATE TRIGGER note AFTER UPDATE ON closeout.events FOR EACH ROW EXECUTE FUNCTION note();"
        "SELECT pg_advisory_lock(1)");
    advance_time(world, 2 * MINUTE);
    eventually_sql(world->database, "1",
                   "SELECT count(*) FROM pg_stat_activity WHERE wait_event = 'advisory' AND "
                   "datname = current_database()");
    replica_kill(&world->replicas[0]);
    replica_kill(&world->replicas[1]);
    sql(world->database, "SELECT pg_advisory_unlock(1)");
    replica_start(&world->replicas[0]);
    replica_start(&world->replicas[1]);
    await_count(world, "0", "events WHERE body IS NOT NULL");
    expect_sql(world->database, "3000 3000",
               "SELECT count(*) || ' ' || count(DISTINCT id) FROM writes");
}

Scenario(retention, the_manual_has_a_rule_for_every_table)
{
    const char *rules = strstr(read_file(source_path("docs/retention.md")), "## Every table");
    g_auto(GStrv) tables = g_strsplit(
        sql(world->database,
            "SELECT string_agg(tablename, ' ') FROM pg_tables WHERE schemaname = 'closeout'"),
        " ", -1);
    for (char **table = tables; *table; table++)
        cr_expect(strstr(rules, text("`%s`", *table)), "docs/retention.md lacks %s", *table);
}
