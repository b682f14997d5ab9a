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
} Way;

/* One business write. Its number is in its reference and in its metadata, so that the judge can
 * find it in the simulator's ledger without Closeout's help. */
typedef struct {
    unsigned number;
    Way way;
    int retry_window; /* seconds */
    char path[96];
    char params[256]; /* a form whose values need no escaping */
} Order;

/* What all apps share. */
typedef struct {
    HttpClient *client;
    const char *stripe, *apis[REPLICAS], *gateways[REPLICAS];
    atomic_bool avoided[REPLICAS];
    pthread_mutex_t lock;
    GPtrArray *receipts;
} Shop;

typedef struct {
    Shop *shop;
    GRand *dice;
    unsigned replica; /* the last that it called */
    bool mortal;
} App;

/* The id of the object that the order made or changed, if the app got to know. The caller frees it.
 */
char *order_place(App *app, const Order *order);

/* Posts to one replica after another, until one gives a reply below 500. NULL if none ever does. */
HttpReply *app_post(App *app, const char *path, const GString *body);

/* Writes down that Closeout acknowledged `id`. It takes `receipt`, an unfinished JSON object. */
void app_note(App *app, const char *kind, const char *id, GString *receipt);

/* One POST. `headers` is a LIST. */
HttpReply *app_call(App *app, const char *base, const char *path, const char *const *headers,
                    const char *body);
