/* What `closeout serve` provides for itself, and how it takes signals. */
#include "support/world.h"

#include <signal.h>
#include <stdio.h>
#include <sys/stat.h>

#define EVENT "{'id': 'evt_1', 'object': 'event', 'type': 'ping', 'livemode': false}"

static unsigned mode_of(const char *name)
{
    struct stat file;
    cr_assert_eq(stat(scratch_path(name), &file), 0, "There is no %s", name);
    return file.st_mode & ALLPERMS;
}

Scenario(serve, makes_a_token_and_a_certificate_and_keeps_them, .settings = {"CLOSEOUT_API_TOKEN="})
{
    const char *token = read_file(scratch_path("data/api-token"));
    const char *certificate = read_file(scratch_path("data/tls.crt"));
    cr_assert_eq(mode_of("data"), 0700);
    cr_assert_eq(mode_of("data/api-token"), 0600);
    cr_assert_eq(mode_of("data/tls.key"), 0600);
    cr_assert(!strstr(replica_log(world->replica), token));

    replica_restart(world->replica);
    expect(get(with_token(world->api, token), "/v1/status"), 200, "{}");
    expect(get(world->api, "/v1/status"), 401, "{}");
    cr_assert_str_eq(read_file(scratch_path("data/tls.crt")), certificate);
}

static void make_certificate(const char *name)
{
    expect_exit(run(LIST("openssl", "req", "-x509", "-newkey", "rsa:2048", "-nodes", "-subj",
                         text("/CN=%s", name), "-addext", "subjectAltName=IP:127.0.0.1", "-keyout",
                         scratch_path("served.key"), "-out", scratch_path("served.crt")),
                    NULL),
                0);
    write_file(text("%s.crt", name), read_file(scratch_path("served.crt")));
}

/* Each trusted file has a client of its own, so its first call makes a new handshake. */
static const Endpoint *trusting(const World *world, const char *name)
{
    Endpoint endpoint = {.url = world->webhook->url, .ca_file = scratch_path(text("%s.crt", name))};
    return with_token(&endpoint, NULL);
}

static void hang_up_until(const Replica *replica, const char *logged)
{
    process_signal(&replica->program->process, SIGHUP);
    wait_until(strstr(replica_log(replica), logged));
}

Scenario(serve, reloads_its_certificate_and_secrets, .stopped = true,
         .settings = {"STRIPE_WEBHOOK_SECRET=", "CLOSEOUT_API_TOKEN="})
{
    make_certificate("old");
    world_set(world, "CLOSEOUT_TLS_CERT", scratch_path("served.crt"));
    world_set(world, "CLOSEOUT_TLS_KEY", scratch_path("served.key"));
    world_set(world, "STRIPE_WEBHOOK_SECRET_FILE", write_file("secret", "whsec_old"));
    world_set(world, "CLOSEOUT_API_TOKEN_FILE", write_file("token", "the-token-from-before"));
    replica_start(world->replica);
    Bytes event = bytes_of(json(EVENT));
    expect(post_signed(trusting(world, "old"), event), 400, "{}");

    make_certificate("new");
    write_file("secret", TEST_WEBHOOK_SECRET);
    write_file("token", TEST_API_TOKEN);
    hang_up_until(world->replica, "\"reloaded\"");
    expect(post_signed(trusting(world, "new"), event), 200, "{}");
    expect(get(world->api, "/v1/status"), 200, "{}");
    expect(get(with_token(world->api, "the-token-from-before"), "/v1/status"), 401, "{}");

    write_file("served.crt", read_file(scratch_path("old.crt"))); /* it does not fit the key */
    hang_up_until(world->replica, "reload failed");
    write_file("still.crt", read_file(scratch_path("new.crt")));
    expect(post_signed(trusting(world, "still"), event), 200, "{}");
}

Scenario(serve, answers_a_request_under_way_before_it_stops, .proxied = true)
{
    proxy_trap(world->proxy, (Trap){.mishap = HOLD_COMMIT, .after = "last-order"});
    Pending *record = begin_call(world->api, "POST", "/v1/operations",
                                 json("{'reference': 'last-order', 'path': '/v1/customers'}"));
    wait_until(proxy_hits(world->proxy) == 1);
    process_signal(&world->replica->program->process, SIGTERM);
    wait_until(get(world->api, "/healthz")->status != 200);

    proxy_release(world->proxy);
    expect(finish_call(record), 201, "{}");
    expect_exit(program_finish(world->replica->program), 0);
}

/* Too long for a socket's path and, under root, closed to the postgres user. */
static const char *start_on_private_database(World *world)
{
    const char *folder = scratch_path(text("a folder, %0120d", 0));
    world_set(world, "CLOSEOUT_DATABASE_URL", "");
    world_set(world, "CLOSEOUT_DATA_DIR", folder);
    replica_start(world->replica);
    given(world->api, "/v1/operations", "{'reference': 'kept', 'path': '/v1/customers'}");
    return text("%s/postgres/data/postmaster.pid", folder);
}

static void expect_data_kept(const World *world)
{
    eventually(world->api, "/v1/operations", "{'data': [{'reference': 'kept'}]}");
}

Scenario(private_postgres, stops_with_closeout_and_serves_only_one, .stopped = true)
{
    const char *pid_file = start_on_private_database(world);
    Outcome second = run_closeout(world, "serve");
    expect_exit(second, 2);
    expect_contains(second.errors, "Another Closeout");

    cr_assert_str_neq(read_file(pid_file), "");
    replica_stop(world->replica);
    cr_assert_str_eq(read_file(pid_file), "");
    replica_start(world->replica);
    expect_data_kept(world);
}

Scenario(private_postgres, outlasts_a_crash_of_either_process, .stopped = true)
{
    const char *pid_file = start_on_private_database(world);
    replica_kill(world->replica);
    replica_start(world->replica);
    expect_data_kept(world);

    Process server = {.pid = (pid_t)strtol(read_file(pid_file), NULL, 10)};
    process_signal(&server, SIGKILL);
    wait_until(strstr(replica_log(world->replica), "started again"));
    expect_data_kept(world);
}
