/* A stalled database holds the committer's writers for only ten seconds, so filling its queue from
 * outside would be a race. Here the service runs in the test's own process, which can hold them. */
#include "base/log.h"
#include "commit/writers.h"
#include "config/settings.h"
#include "host/data_folder.h"
#include "net/tls.h"
#include "service/service.h"
#include "support/payments.h"
#include "sync/ingest.h"

#include <pthread.h>

enum {
    QUEUE_SIZE = 4096, /* as docs/limits.md promises */
};

static pthread_t test_thread;
static _Atomic bool released;
static _Atomic unsigned writers_held, answered, acknowledged;
static unsigned submitted, turned_away;

/* Takes the place, and the ports, of the first replica. */
static Config *config_of_stopped_replica(World *world)
{
    replica_stop(world->replica);
    for (const char *const *setting = replica_settings(world->replica); *setting; setting++)
        putenv((char *)*setting);
    Error error = {0};
    g_autoptr(GHashTable) no_flags = g_hash_table_new(g_str_hash, g_str_equal);
    Config *config = settings_load(no_flags, true, &error);
    cr_assert(config && data_folder_supply_certificate(config, &error) &&
                  tls_load(config->tls_cert, config->tls_key, &error),
              "%s", error.message);
    log_set_level(LOG_ERROR);
    return keep(config, (GDestroyNotify)config_free);
}

/* An event that found no room is answered at once; any other, by a writer after its commit. */
static void hold_writer(const Error *error, void *context G_GNUC_UNUSED)
{
    if (pthread_equal(pthread_self(), test_thread)) {
        turned_away++;
    } else {
        writers_held++;
        wait_until(released);
    }
    acknowledged += !error;
    answered++;
}

static void fill_queue(Service *service)
{
    for (unsigned before = turned_away; turned_away == before;) {
        cr_assert_lt(submitted, 2 * QUEUE_SIZE, "The queue has no bound");
        Bytes event = bytes_of(json("{'id': 'filler_%u'}", submitted++));
        ingest_webhook(service_ingest(service),
                       stripe_signature(TEST_WEBHOOK_SECRET, clock_wall() / SECOND, event), event,
                       hold_writer, NULL);
    }
}

Scenario(limits, a_full_queue_of_writes_gives_503_and_loses_nothing_acknowledged)
{
    test_thread = pthread_self();
    const Config *config = config_of_stopped_replica(world);
    Error error = {0};
    Service *service = service_start(config, &error);
    cr_assert(service, "%s", error.message);

    fill_queue(service);
    wait_until(writers_held == COMMITTER_WRITERS);
    fill_queue(service); /* the room that their batches left */
    cr_assert_gt(submitted - turned_away, QUEUE_SIZE);
    expect(post_webhook(world, "{'id': 'evt_late'}"), 503,
           "{'error.message': 'The event may not have been stored. Send it again.'}");
    expect(record_payment(world, "late", ""), 503,
           "{'error.message': 'Closeout is overloaded or shutting down.'}");
    expect(get(world->api, "/v1/operations"), 200, "{'data': []}");

    released = true;
    wait_until(answered == submitted);
    cr_assert_gt(acknowledged, 0);
    expect_sql(world->database, text("%u", acknowledged), "SELECT count(*) FROM closeout.events");
    expect(post_webhook(world, "{'id': 'evt_late'}"), 200, "{}");
    expect(record_payment(world, "late", ""), 201, "{}");

    service_stop(service);
}
