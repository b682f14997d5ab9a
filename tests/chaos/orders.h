/* What one app does with one order, by each of the three ways in. */
#pragma once

#include "apps.h"
#include "base/json.h"
#include "base/json_write.h"

#include <pthread.h>
#include <stdatomic.h>

typedef enum {
    RECORDED,
    SENT,
    GATEWAY,
    UNREFERENCED, /* the gateway, from an app that sends neither a reference nor a key of its own */
} Way;

enum {
    ID_SIZE = 64,
    /* A replacement's number is this much above that of the order whose reference it has. */
    REPLACEMENTS = 1000000000,
};

/* One business write. A create has its number in its metadata, and an action has a path that no
 * other order has, so that the judge can find it in the simulator's ledger without
 * Closeout's help. */
typedef struct {
    unsigned number;
    Way way;
    int retry_window; /* seconds */
    char path[96];
    char params[256]; /* a form whose values need no escaping */
    bool is_action;
    char supersedes[ID_SIZE];
} Order;

/* What an app got to know of an order. An id that it did not learn is empty. */
typedef struct {
    char operation[ID_SIZE], object[ID_SIZE];
    bool declined, in_doubt;
} Answer;

/* What all apps share. */
typedef struct {
    HttpClient *client;
    const char *stripe, *apis[REPLICAS], *gateways[REPLICAS];
    atomic_bool avoided[REPLICAS];
    atomic_bool doomed; /* what is acknowledged now, a restore will forget */
    pthread_mutex_t lock;
    GPtrArray *receipts;
    GQueue repeats; /* of stories, each a GArray of Order, for the next free app to place again */
} Shop;

typedef struct {
    Shop *shop;
    GRand *dice;
    unsigned replica; /* the last that it called */
    bool mortal;
    bool always_references;
    GArray *story; /* the orders that it has placed for its present customer */
} App;

Answer order_place(App *app, const Order *order);

/* Posts to one replica after another, until one gives a reply below 500. NULL if none ever does. */
HttpReply *app_post(App *app, const char *path, const GString *body);

/* Writes down that Closeout acknowledged `id`. It takes `receipt`, an unfinished JSON object. */
void app_note(App *app, const char *kind, const char *id, GString *receipt);

#define STRIPE_AUTHORIZATION ("Authorization: Bearer " TEST_STRIPE_KEY)

/* One POST. `headers` is a LIST. */
HttpReply *app_call(App *app, const char *base, const char *path, const char *const *headers,
                    const char *body);
