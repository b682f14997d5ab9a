#include "delivery/callbacks.h"

#include "access/identity.h"
#include "base/json_write.h"
#include "base/metrics.h"
#include "core/backoff.h"

#include <inttypes.h>
#include <pthread.h>

#define DELIVERY_TIMEOUT (15 * SECOND)
#define CLAIM_TERM (DELIVERY_TIMEOUT + 5 * SECOND)
#define IDLE_PAUSE (SECOND / 5)

enum {
    MAX_IN_FLIGHT = 32
};

struct Notifier {
    Service *service;
    Ticker *ticker;
    pthread_mutex_t lock;
    DbTable *ended; /* rows for outbox/settle */
    int in_flight;
};

typedef struct {
    Notifier *notifier;
    char *id;
    int64_t attempts;
} Delivery;

void notifier_add(DbTable *callbacks, const char *type, Bytes data, Millis now)
{
    g_autofree char *id = new_id("msg_");
    db_table_add(callbacks, DB_ARGS(db_text(id), db_text(type), db_bytes(data), db_time(now)));
}

static void on_reply(HttpReply *answer, void *context)
{
    g_autoptr(HttpReply) reply = answer;
    Delivery *delivery = context;
    Notifier *notifier = delivery->notifier;
    g_autofree char *problem = NULL;
    if (reply->delivery != HTTP_ANSWERED)
        problem = g_utf8_make_valid(reply->failure, -1);
    else if (reply->status / 100 != 2)
        problem = g_strdup_printf("The receiver answered %u.", reply->status);
    metrics_add(METRIC_CALLBACKS, problem ? "failed" : "delivered", 1);
    Millis pause = with_jitter(backoff(delivery->attempts, SECOND, 10 * MINUTE), g_random_double());

    pthread_mutex_lock(&notifier->lock);
    db_table_add(notifier->ended,
                 DB_ARGS(db_text(delivery->id), db_text(problem), db_time(clock_now() + pause)));
    notifier->in_flight--;
    pthread_mutex_unlock(&notifier->lock);
    ticker_wake(notifier->ticker);
    g_free(delivery->id);
    g_free(delivery);
}

static GString *envelope(const DbRows *rows, int row)
{
    g_autoptr(GDateTime) created =
        g_date_time_new_from_unix_utc(db_get_int(rows, row, "created") / SECOND);
    g_autofree char *timestamp = g_date_time_format_iso8601(created);
    GString *body = json_new_object();
    json_put_string(body, "id", db_get_text(rows, row, "id"));
    json_put_string(body, "type", db_get_text(rows, row, "type"));
    json_put_string(body, "timestamp", timestamp);
    json_put_raw(body, "data", bytes_of(db_get_text(rows, row, "data")));
    return json_end_object(body);
}

static GPtrArray *signed_headers(const char *secret, const char *id, Bytes body)
{
    int64_t now = clock_wall() / SECOND;
    gsize key_size;
    g_autofree guchar *key = g_base64_decode(secret + strlen("whsec_"), &key_size);
    g_autofree char *prefix = g_strdup_printf("%s.%" PRId64 ".", id, now);
    Digest digest = hmac_sha256((Bytes){(char *)key, key_size}, bytes_of(prefix), body);
    g_autofree char *signature = g_base64_encode(digest.bytes, sizeof digest.bytes);

    GPtrArray *headers = g_ptr_array_new_with_free_func(g_free);
    g_ptr_array_add(headers, g_strdup("Content-Type: application/json"));
    g_ptr_array_add(headers, g_strdup("User-Agent: Closeout/" CLOSEOUT_VERSION));
    g_ptr_array_add(headers, g_strconcat("webhook-id: ", id, NULL));
    g_ptr_array_add(headers, g_strdup_printf("webhook-timestamp: %" PRId64, now));
    g_ptr_array_add(headers, g_strconcat("webhook-signature: v1,", signature, NULL));
    return headers;
}

static void deliver(Notifier *notifier, const DbRows *rows, int row)
{
    Service *service = notifier->service;
    Delivery *delivery = g_new(Delivery, 1);
    *delivery = (Delivery){notifier, g_strdup(db_get_text(rows, row, "id")),
                           db_get_int(rows, row, "attempts")};
    g_autoptr(GString) body = envelope(rows, row);
    g_autoptr(GPtrArray) headers = signed_headers(
        identity_credentials(service->identity)->notify_secret, delivery->id, bytes_in(body));
    HttpCall call = {"POST", service->config->notify_url, headers, bytes_in(body), DELIVERY_TIMEOUT,
                     0};
    pthread_mutex_lock(&notifier->lock);
    notifier->in_flight++;
    pthread_mutex_unlock(&notifier->lock);
    http_client_send(service->http, &call, on_reply, delivery);
}

/* If how a delivery ended cannot be stored, its claim runs out and it is sent again. */
static void exchange(Notifier *notifier, bool take_more)
{
    pthread_mutex_lock(&notifier->lock);
    g_autoptr(DbTable) ended = notifier->ended;
    notifier->ended = db_table_new();
    int room = take_more ? MAX_IN_FLIGHT - notifier->in_flight : 0;
    pthread_mutex_unlock(&notifier->lock);
    if (room == 0 && db_table_rows(ended) == 0)
        return;

    Error error = {0};
    g_autoptr(Db) db = db_acquire(notifier->service->background_pool, &error);
    if (!db)
        return;
    db_send(db, SQL_SESSION_RELAX, NO_ARGS);
    db_send_table(db, SQL_OUTBOX_SETTLE, ended);
    const DbRows *due =
        db_query(db, SQL_OUTBOX_CLAIM, DB_ARGS(db_int(room), db_int(CLAIM_TERM)), &error);
    for (int row = 0; row < db_count(due); row++)
        deliver(notifier, due, row);
}

static Millis tick(void *context)
{
    exchange(context, true);
    return IDLE_PAUSE;
}

Notifier *notifier_start(Service *service)
{
    Notifier *notifier = g_new(Notifier, 1);
    *notifier = (Notifier){.service = service, .ended = db_table_new()};
    pthread_mutex_init(&notifier->lock, NULL);
    notifier->ticker = ticker_new("notifier", 1, tick, notifier);
    if (service->config->notify_url)
        ticker_start(notifier->ticker);
    return notifier;
}

void notifier_stop(Notifier *notifier)
{
    ticker_stop(notifier->ticker);
}

void notifier_join(Notifier *notifier)
{
    ticker_join(notifier->ticker);
    exchange(notifier, false);
}

void notifier_free(Notifier *notifier)
{
    ticker_free(notifier->ticker);
    db_table_free(notifier->ended);
    pthread_mutex_destroy(&notifier->lock);
    g_free(notifier);
}
