#include "support/world.h"

#include "base/crypto.h"

#include <inttypes.h>
#include <signal.h>
#include <sys/wait.h>

static const char *certificate_path(void)
{
    return scratch_path("data/tls.crt");
}

static void start_simulator(World *world)
{
    world->simulator = program_start(LIST(program_path("closeout-sim"), "--webhook-secret",
                                          TEST_WEBHOOK_SECRET, "--ca-file", certificate_path()),
                                     NULL);
    Endpoint *sim = keep(g_new0(Endpoint, 1), g_free);
    *sim = (Endpoint){.url = program_url(world->simulator, "sim"), .takes_forms = true};
    world->sim = sim;
    world->stripe = with_token(sim, TEST_STRIPE_KEY);
}

static const char *const *usual_settings(const World *world, const char *database)
{
    return joined(LIST(text("STRIPE_API_KEY=%s", TEST_STRIPE_KEY),
                       text("STRIPE_WEBHOOK_SECRET=%s", TEST_WEBHOOK_SECRET),
                       text("STRIPE_API_BASE=%s", world->sim->url),
                       text("CLOSEOUT_API_TOKEN=%s", TEST_API_TOKEN),
                       text("CLOSEOUT_DATABASE_URL=%s", database),
                       text("CLOSEOUT_DATA_DIR=%s", scratch_path("data")), "CLOSEOUT_IMPORT=none",
                       "CLOSEOUT_STRIPE_RATE=1000"),
                  world->options.settings);
}

World *world_start(const WorldOptions *options)
{
    World *world = keep(g_new0(World, 1), g_free);
    world->options = *options;
    world->database = options->stopped ? database_new() : database_new_migrated();
    bool pooled = options->pooled || g_getenv("CLOSEOUT_TEST_PGBOUNCER");
    const Database *served = pooled ? pooler_start(world->database) : world->database;
    world->proxy = options->proxied ? proxy_start(served) : NULL;
    start_simulator(world);
    world->settings = usual_settings(world, world->proxy ? proxy_url(world->proxy) : served->url);

    for (unsigned i = 0; i < MAX_REPLICAS; i++) {
        world->replicas[i] = (Replica){.world = world,
                                       .api = {.token = TEST_API_TOKEN},
                                       .webhook = {.ca_file = certificate_path()},
                                       .gateway = {.token = TEST_STRIPE_KEY, .takes_forms = true}};
    }
    world->replica = &world->replicas[0];
    world->api = &world->replica->api;
    world->webhook = &world->replica->webhook;
    world->gateway = &world->replica->gateway;

    cr_assert(options->replicas <= MAX_REPLICAS);
    for (unsigned i = 0; !options->stopped && i < MAX(options->replicas, 1); i++)
        replica_start(&world->replicas[i]);
    /* The reads of a first start would otherwise race with what the test does next. */
    if (!options->stopped)
        eventually_sql(
            world->database, "t",
            "SELECT bool_and(last_run IS NOT NULL AND import_id IS NULL) FROM closeout.schedules");
    return world;
}

void world_stop(World *world)
{
    if (world->proxy) {
        proxy_release(world->proxy);
        proxy_set_down(world->proxy, false);
    }
    for (unsigned i = 0; i < MAX_REPLICAS; i++)
        replica_stop(&world->replicas[i]);
    if (world->simulator)
        program_stop(world->simulator);
}

void world_set(World *world, const char *name, const char *value)
{
    world->settings = joined(world->settings, LIST(text("%s=%s", name, value)));
}

const char *world_back_up(World *world)
{
    const char *backup = scratch_path("backup");
    expect_exit(run(LIST(postgresql_program("pg_dump"), "--format=custom", "--schema=closeout",
                         "--file", backup, world->database->url),
                    NULL),
                0);
    return backup;
}

void world_restore(World *world, const char *backup)
{
    world->database = database_new();
    expect_exit(run(LIST(postgresql_program("pg_restore"), "--exit-on-error", "--dbname",
                         world->database->url, backup),
                    NULL),
                0);
    world_set(world, "CLOSEOUT_DATABASE_URL", world->database->url);
}

Receiver *world_receive_callbacks(World *world)
{
    Receiver *receiver = receiver_start();
    world_set(world, "CLOSEOUT_NOTIFY_URL", receiver_url(receiver));
    world_set(world, "CLOSEOUT_NOTIFY_SECRET", TEST_NOTIFY_SECRET);
    return receiver;
}

const char *new_token(World *world, const char *name, const char *role)
{
    return at(given(world->api, "/v1/tokens", "{'name': '%s', 'role': '%s'}", name, role), "token");
}

int64_t world_now(const World *world)
{
    return (clock_wall() + world->advanced) / SECOND;
}

static bool has_caught_up(const Replica *replica, int64_t now)
{
    const cJSON *shown = find(get(&replica->api, "/v1/status")->json, "now");
    return cJSON_GetNumberValue(shown) >= (double)now;
}

void advance_time(World *world, Millis duration)
{
    cr_assert(duration > 0 && duration % SECOND == 0, "Time advances by whole seconds");
    world->advanced += duration;
    int64_t now = world_now(world);
    given(world->sim, "/sim/clock", "{'advance': %" PRId64 "}", duration / SECOND);
    database_shift_clock(world->database, world->advanced);
    /* A replica looks at the clock only now and then, and its status costs milliseconds. */
    for (unsigned i = 0; i < MAX_REPLICAS; i++)
        poll_until(100, !world->replicas[i].program || has_caught_up(&world->replicas[i], now),
                   "the replica follows the clock");
}

const char *stripe_signature(const char *secret, int64_t timestamp, Bytes body)
{
    Digest digest = hmac_sha256(bytes_of(secret), bytes_of(text("%" PRId64 ".", timestamp)), body);
    g_autofree char *hex = digest_hex(digest);
    return text("t=%" PRId64 ",v1=%s", timestamp, hex);
}

static const Endpoint *signed_now(const Endpoint *webhook, Bytes body)
{
    return with_header(webhook, "Stripe-Signature",
                       stripe_signature(TEST_WEBHOOK_SECRET, clock_wall() / SECOND, body));
}

const Reply *post_signed(const Endpoint *webhook, Bytes body)
{
    return call_raw(signed_now(webhook, body), "POST", "/webhooks/stripe", body);
}

Pending *begin_webhook(const Endpoint *webhook, const char *body)
{
    return begin_call(signed_now(webhook, bytes_of(body)), "POST", "/webhooks/stripe", body);
}

static const char *url_or(const Endpoint *endpoint, const char *otherwise)
{
    return endpoint->url ? endpoint->url : otherwise;
}

Outcome run_node(World *world, const char *script, const char *const *arguments)
{
    const char *const *addresses = LIST(text("API_URL=%s", url_or(world->api, "")),
                                        text("WEBHOOK_URL=%s", url_or(world->webhook, "")),
                                        text("GATEWAY_URL=%s", url_or(world->gateway, "")),
                                        text("NODE_EXTRA_CA_CERTS=%s", certificate_path()));
    return run(joined(LIST("node", source_path(text("tests/%s", script))), arguments),
               joined(replica_settings(world->replica), addresses));
}

const char *const *replica_settings(const Replica *replica)
{
    const char *any_port = "http://127.0.0.1:0";
    const char *gateway = replica->world->options.gateway ? any_port : "";
    return joined(
        LIST(text("CLOSEOUT_API_LISTEN=%s", url_or(&replica->api, any_port)),
             text("CLOSEOUT_WEBHOOK_LISTEN=%s", url_or(&replica->webhook, "https://127.0.0.1:0")),
             text("CLOSEOUT_GATEWAY_LISTEN=%s", url_or(&replica->gateway, gateway))),
        replica->world->settings);
}

static void register_webhooks(const World *world)
{
    const char *urls = "";
    for (unsigned i = 0; i < MAX_REPLICAS; i++) {
        const char *url = world->replicas[i].webhook.url;
        if (url)
            urls = text("%s%s'%s/webhooks/stripe'", urls, *urls ? "," : "", url);
    }
    given(world->sim, "/sim/webhooks", "{'urls': [%s]}", urls);
}

static void reserve_ports(Replica *replica)
{
    replica->api.url = text("http://127.0.0.1:%u", reserved_port());
    replica->webhook.url = text("https://127.0.0.1:%u", reserved_port());
    if (replica->world->options.gateway)
        replica->gateway.url = text("http://127.0.0.1:%u", reserved_port());
}

void replica_start(Replica *replica)
{
    cr_assert(!replica->program, "The replica is running already");
    const World *world = replica->world;
    bool is_new = !replica->webhook.url;
    if (is_new)
        reserve_ports(replica);
    replica->program =
        program_start(LIST(program_path("closeout"), "serve"), replica_settings(replica));
    replica->webhook.url = program_url(replica->program, "webhook");
    replica->api.url = program_url(replica->program, "api");
    if (world->options.gateway)
        replica->gateway.url = program_url(replica->program, "gateway");
    if (is_new && !world->options.no_webhooks)
        register_webhooks(world);
}

void replica_stop(Replica *replica)
{
    g_clear_pointer(&replica->program, program_stop);
}

void replica_kill(Replica *replica)
{
    int status = process_stop(&replica->program->process, SIGKILL, PATIENCE);
    cr_assert(status == 128 + SIGKILL, "The replica had already ended, with status %d", status);
    replica->program = NULL;
}

void replica_restart(Replica *replica)
{
    replica_stop(replica);
    replica_start(replica);
}

void replica_freeze(const Replica *replica)
{
    const Process *process = &replica->program->process;
    process_signal(process, SIGSTOP);
    /* The other threads run on until the one that takes the signal has had its turn. */
    siginfo_t stopped;
    cr_assert_eq(waitid(P_PID, (id_t)process->pid, &stopped, WSTOPPED | WEXITED | WNOWAIT), 0);
    cr_assert_eq(stopped.si_code, CLD_STOPPED, "The replica ended before it was frozen");
}

void replica_thaw(const Replica *replica)
{
    process_signal(&replica->program->process, SIGCONT);
}

const char *replica_log(const Replica *replica)
{
    cr_assert(replica->program, "The replica is not running");
    return read_file(replica->program->log_path);
}
