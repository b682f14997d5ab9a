#include "orders.h"

#include <inttypes.h>

#define CHANCE_OF_REPEAT 0.1
#define CHANCE_OF_SHORT_WINDOW 0.2

enum {
    APPS = 32,
    ORDERS_PER_IMPORT = 200,
    ORDERS_PER_REPORT = 5000,
    IMPORTED_AT_ONCE = 100,
    /* Each import has a span of the past to itself, so no other can make up for what it loses. */
    FIRST_IMPORTED_SECOND = 1600000000,
};

struct Apps {
    Shop shop; /* its lock also guards `next` and `repeats` */
    guint32 seed;
    unsigned next, end;
    atomic_uint allowed, imports;
    bool severe;
    GQueue repeats; /* orders that a second app places too, at about the same time */
    pthread_t threads[APPS];
};

static void apps_free(void *thing)
{
    Apps *apps = thing;
    http_client_free(apps->shop.client);
    g_ptr_array_unref(apps->shop.receipts);
    g_free(apps);
}

Apps *apps_new(const World *world, guint32 seed)
{
    Apps *apps = keep(g_new0(Apps, 1), apps_free);
    apps->seed = seed;
    Shop *shop = &apps->shop;
    shop->client = http_client_new(&(HttpClientConfig){.max_reply = 64 << 20});
    shop->stripe = world->stripe->url;
    shop->receipts = g_ptr_array_new_with_free_func(g_free);
    pthread_mutex_init(&shop->lock, NULL);
    for (unsigned i = 0; i < REPLICAS; i++) {
        shop->apis[i] = world->replicas[i].api.url;
        shop->gateways[i] = world->replicas[i].gateway.url;
    }
    return apps;
}

/* Chooses the way in and the retry window, and places it. */
static char *place(Apps *apps, App *app, Order *order)
{
    order->way = (Way)g_rand_int_range(app->dice, RECORDED, GATEWAY + 1);
    bool is_short = apps->severe && g_rand_double(app->dice) < CHANCE_OF_SHORT_WINDOW;
    order->retry_window = is_short ? g_rand_int_range(app->dice, 1, 5) : 3600;
    if (g_rand_double(app->dice) < CHANCE_OF_REPEAT) {
        pthread_mutex_lock(&apps->shop.lock);
        g_queue_push_tail(&apps->repeats, g_memdup2(order, sizeof *order));
        pthread_mutex_unlock(&apps->shop.lock);
    }
    return order_place(app, order);
}

static Order payment(App *app, unsigned number, bool may_fail, bool held)
{
    double luck = may_fail ? g_rand_double(app->dice) : 1;
    bool too_small = luck < 0.05;
    bool declined = !too_small && luck < 0.25;
    Order order = {.number = number, .path = "/v1/payment_intents"};
    g_snprintf(order.params, sizeof order.params,
               "amount=%d&currency=usd&confirm=true&payment_method=%s%s",
               too_small ? 10 : g_rand_int_range(app->dice, 1000, 100000),
               declined ? "pm_card_chargeDeclined" : "pm_card_visa",
               held ? "&capture_method=manual" : "");
    return order;
}

/* A payment, and then its refund, its capture or another payment. The refunds are partial, so a
 * second one would work too. */
static void place_pair(Apps *apps, App *app, unsigned number)
{
    double plot = g_rand_double(app->dice);
    bool refunds = plot < 0.3;
    bool captures = plot > 0.8;
    Order first = payment(app, number, !refunds && !captures, captures);
    g_autofree char *intent = place(apps, app, &first);
    if (number + 1 == apps->end)
        return;

    Order second = {.number = number + 1, .path = "/v1/refunds"};
    if (intent && refunds)
        g_snprintf(second.params, sizeof second.params, "payment_intent=%s&amount=%d", intent,
                   plot < 0.02 ? 1000000 : 100);
    else if (intent && captures)
        g_snprintf(second.path, sizeof second.path, "/v1/payment_intents/%s/capture", intent);
    else
        second = payment(app, number + 1, true, false);
    g_free(place(apps, app, &second));
}

static void start_job(App *app, const char *kind, const char *path, const GString *body)
{
    g_autoptr(HttpReply) reply = app_post(app, path, body);
    if (!reply)
        return;
    g_autoptr(cJSON) job = json_parse(bytes_in(reply->body));
    bool started = reply->status / 100 == 2;
    app_note(app, started ? kind : "trouble", started ? json_string(job, "id") : reply->body->str,
             json_new_object());
}

/* The objects have no events, so only the import can bring them. One import in ten is of a v2 list,
 * which is read whole. */
static void import_something(Apps *apps, App *app)
{
    unsigned number = apps->imports++;
    bool v2 = number % 10 == 1;
    int64_t from = FIRST_IMPORTED_SECOND + (int64_t)number * IMPORTED_AT_ONCE;
    int64_t to = from + IMPORTED_AT_ONCE / 2;
    g_autofree char *seed = g_strdup_printf(
        "{\"type\": \"%s\", \"count\": %d, \"from\": %" PRId64 ", \"to\": %" PRId64
        ", \"size\": 0, \"fields\": {\"metadata\": {\"note\": \"" IMPORTED_MARK "\"}}}",
        v2 ? "v2.core.account" : "customer", v2 ? IMPORTED_AT_ONCE / 4 : IMPORTED_AT_ONCE, from,
        to);
    http_reply_free(app_call(app, app->shop->stripe, "/sim/seed",
                             LIST("Content-Type: application/json"), seed));

    g_autoptr(GString) body = json_new_object();
    json_put_string(body, "path", v2 ? "/v2/core/accounts" : "/v1/customers");
    json_put_int(body, "page_size", v2 ? 20 : 10);
    if (!v2) {
        json_begin_object(body, "created");
        json_put_int(body, "gte", from);
        json_put_int(body, "lte", to);
        json_end_object(body);
    }
    start_job(app, "import", "/v1/imports", json_end_object(body));
}

static void serve_orders(Apps *apps, App *app, unsigned number)
{
    /* The same seed gives an order the same dice, whichever thread takes it. */
    g_rand_set_seed_array(app->dice, (guint32[]){apps->seed, number}, 2);
    if (number % ORDERS_PER_IMPORT == 0)
        import_something(apps, app);
    if (number % ORDERS_PER_REPORT == ORDERS_PER_IMPORT) {
        g_autoptr(GString) long_ago = g_string_new("{\"from\": \"2020-09-13\"}");
        start_job(app, "report", "/v1/reports", long_ago);
    }
    place_pair(apps, app, number);
}

static void *run_app(void *context)
{
    Apps *apps = context;
    g_autoptr(GRand) dice = g_rand_new_with_seed(apps->seed);
    App app = {.shop = &apps->shop, .dice = dice, .mortal = apps->severe};
    for (;;) {
        pthread_mutex_lock(&apps->shop.lock);
        g_autofree Order *repeat = g_queue_pop_head(&apps->repeats);
        unsigned number = apps->next;
        bool begins = !repeat && number < MIN(apps->allowed, apps->end);
        if (begins)
            apps->next = MIN(number + 2, apps->end);
        pthread_mutex_unlock(&apps->shop.lock);

        if (repeat)
            g_free(order_place(&app, repeat));
        else if (begins)
            serve_orders(apps, &app, number);
        else if (number < apps->end)
            clock_sleep(20);
        else
            return NULL;
    }
}

void apps_begin_round(Apps *apps, unsigned end, bool severe)
{
    apps->end = end;
    apps->severe = severe;
    for (unsigned i = 0; i < APPS; i++)
        pthread_create(&apps->threads[i], NULL, run_app, apps);
}

void apps_allow(Apps *apps, unsigned mark)
{
    apps->allowed = mark;
}

unsigned apps_orders_begun(Apps *apps)
{
    pthread_mutex_lock(&apps->shop.lock);
    unsigned begun = apps->next;
    pthread_mutex_unlock(&apps->shop.lock);
    return begun;
}

void apps_finish_round(Apps *apps)
{
    apps->allowed = apps->end;
    for (unsigned i = 0; i < APPS; i++)
        pthread_join(apps->threads[i], NULL);
}

void apps_start_import(Apps *apps)
{
    import_something(apps, &(App){.shop = &apps->shop});
}

void apps_avoid(Apps *apps, unsigned replica, bool avoid)
{
    apps->shop.avoided[replica] = avoid;
}

const GPtrArray *apps_receipts(const Apps *apps)
{
    return apps->shop.receipts;
}
