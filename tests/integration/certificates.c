#include "net/tls.h"
#include "support/world.h"

/* Puts a receiver in Stripe's place, behind a new certificate for this name. */
static Receiver *pose_as_stripe(World *world, const char *name)
{
    const char *certificate = scratch_path("stripe.crt");
    const char *key = scratch_path("stripe.key");
    expect_exit(run(LIST("openssl", "req", "-x509", "-newkey", "ec", "-pkeyopt",
                         "ec_paramgen_curve:P-256", "-nodes", "-subj", "/CN=test", "-addext",
                         text("subjectAltName=%s", name), "-out", certificate, "-keyout", key),
                    NULL),
                0);
    Error error = {0};
    cr_assert(tls_load(certificate, key, &error), "%s", error.message);
    Receiver *receiver = receiver_start_at("https://127.0.0.1:0");
    world_set(world, "STRIPE_API_BASE", receiver_url(receiver));
    return receiver;
}

static void expect_shunned(World *world, Receiver *receiver)
{
    replica_start(world->replica);
    expect_contains(replica_log(world->replica), "certificate");
    expect_contains(get(world->gateway, "/v1/charges")->body, "certificate");
    cr_assert_neq(run_closeout(world, "doctor").status, 0);
    cr_assert_eq(receiver_count(receiver), 0);
}

Scenario(certificates, stripe_gets_no_request_until_its_certificate_is_trusted, .stopped = true,
         .gateway = true)
{
    Receiver *receiver = pose_as_stripe(world, "IP:127.0.0.1");
    expect_shunned(world, receiver);

    receiver_answer(receiver, 500);
    world_set(world, "CLOSEOUT_CA_FILE", scratch_path("stripe.crt"));
    replica_restart(world->replica);
    cr_assert_str_eq(header_of(received(receiver, 0), "Authorization"), "Bearer " TEST_STRIPE_KEY);
}

Scenario(certificates, a_trusted_certificate_for_another_name_is_refused, .stopped = true,
         .gateway = true)
{
    Receiver *receiver = pose_as_stripe(world, "DNS:elsewhere.invalid");
    world_set(world, "CLOSEOUT_CA_FILE", scratch_path("stripe.crt"));
    expect_shunned(world, receiver);
}
