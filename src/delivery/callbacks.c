#include "delivery/callbacks.h"

#include "base/json_write.h"
#include "base/metrics.h"
#include "base/ticker.h"
#include "core/backoff.h"
#include "store/outbox.h"

#include <inttypes.h>
#include <pthread.h>

#define DELIVERY_TIMEOUT (15 * SECOND)
#define CLAIM_TERM (DELIVERY_TIMEOUT + 5 * SECOND)
#define IDLE_PAUSE (SECOND / 5)

enum {
    MAX_IN_FLIGHT = 32
};

struct Notifier {
    const char *url;
    const Identity *identity;
    HttpClient *http;
    DbPool *pool;
    Ticker *ticker;
    pthread_mutex_t lock;
    GPtrArray *ended; /* of CallbackEnding, not stored yet */
    int in_flight;
};

typedef struct {
    Notifier *notifier;
    char *id;
    int64_t attempts;
} Delivery;

static void ending_free(void *item)
{
    CallbackEnding *ending = item;
    g_free(ending->id);
    g_free(ending->problem);
    g_free(ending);
}

static void on_reply(HttpReply *answer, void *context)
{
    g_autoptr(HttpReply) reply = answer;
    Delivery *delivery = context;
    Notifier *notifier = delivery->notifier;
    char *problem = NULL;
    if (reply->delivery != HTTP_ANSWERED)
        problem = g_utf8_make_valid(reply->failure, -1);
    else if (reply->status / 100 != 2)
        problem = g_strdup_printf("The receiver answered %u.", reply->status);
    metrics_add(METRIC_CALLBACKS, problem ? "failed" : "delivered", 1);
    Millis pause = with_jitter(backoff(delivery->attempts, SECOND, 10 * MINUTE), g_random_double());
    CallbackEnding ending = {delivery->id, problem, clock_now() + pause};

    pthread_mutex_lock(&notifier->lock);
    g_ptr_array_add(notifier->ended, g_memdup2(&ending, sizeof ending));
    notifier->in_flight--;
    pthread_mutex_unlock(&notifier->lock);
    ticker_wake(notifier->ticker);
    g_free(delivery);
}

static GString *envelope(const Callback *callback)
{
    g_autoptr(GDateTime) created = g_date_time_new_from_unix_utc(callback->created / SECOND);
    g_autofree char *timestamp = g_date_time_format_iso8601(created);
    GString *body = json_new_object();
    json_put_string(body, "id", callback->id);
    json_put_string(body, "type", callback->type);
    json_put_string(body, "timestamp", timestamp);
    json_put_raw(body, "data", bytes_of(callback->data));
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

static void deliver(Notifier *notifier, const Callback *callback)
{
    Delivery *delivery = g_new(Delivery, 1);
    *delivery = (Delivery){notifier, g_strdup(callback->id), callback->attempts};
    g_autoptr(GString) body = envelope(callback);
    g_autoptr(GPtrArray) headers = signed_headers(
        identity_credentials(notifier->identity)->notify_secret, delivery->id, bytes_in(body));
    HttpCall call = {"POST", notifier->url, headers, bytes_in(body), DELIVERY_TIMEOUT, 0};
    pthread_mutex_lock(&notifier->lock);
    notifier->in_flight++;
    pthread_mutex_unlock(&notifier->lock);
    http_client_send(notifier->http, &call, on_reply, delivery);
}

/* If how a delivery ended cannot be stored, its claim runs out and it is sent again. */
static void exchange(Notifier *notifier, bool take_more)
{
    pthread_mutex_lock(&notifier->lock);
    g_autoptr(GPtrArray) ended = notifier->ended;
    notifier->ended = g_ptr_array_new_with_free_func(ending_free);
    int room = take_more ? MAX_IN_FLIGHT - notifier->in_flight : 0;
    pthread_mutex_unlock(&notifier->lock);
    if (room == 0 && ended->len == 0)
        return;

    Error error = {0};
    g_autoptr(Db) db = db_acquire(notifier->pool, &error);
    const GPtrArray *due = db ? outbox_exchange(db, ended, room, CLAIM_TERM, &error) : NULL;
    if (!due)
        return;
    EACH (const Callback, callback, due)
        deliver(notifier, callback);
}

static Millis tick(void *context)
{
    exchange(context, true);
    return IDLE_PAUSE;
}

Notifier *notifier_start(const char *url, const Identity *identity, HttpClient *http, DbPool *pool)
{
    Notifier *notifier = g_new(Notifier, 1);
    *notifier = (Notifier){.url = url,
                           .identity = identity,
                           .http = http,
                           .pool = pool,
                           .ended = g_ptr_array_new_with_free_func(ending_free)};
    pthread_mutex_init(&notifier->lock, NULL);
    notifier->ticker = ticker_new("notifier", 1, tick, notifier);
    if (url)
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
    g_ptr_array_unref(notifier->ended);
    pthread_mutex_destroy(&notifier->lock);
    g_free(notifier);
}
