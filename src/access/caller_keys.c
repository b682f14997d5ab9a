#include "access/caller_keys.h"

#include "stripe/secrets.h"

#include <pthread.h>

#define CHECK_TIMEOUT (10 * SECOND)

struct CallerKeys {
    const Identity *identity;
    Stripe *stripe;
    pthread_mutex_t lock;
    GHashTable *passed;  /* a key never changes its account, so this never goes stale */
    GHashTable *waiting; /* for each hash that Stripe is being asked about, a GArray of Waiter */
};

typedef struct {
    KeyChecked done;
    void *context;
} Waiter;

typedef struct {
    CallerKeys *keys;
    char *hash;
} Check;

CallerKeys *caller_keys_new(const Identity *identity, Stripe *stripe)
{
    CallerKeys *keys = g_new(CallerKeys, 1);
    *keys = (CallerKeys){.identity = identity,
                         .stripe = stripe,
                         .passed = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
                         .waiting = g_hash_table_new(g_str_hash, g_str_equal)};
    pthread_mutex_init(&keys->lock, NULL);
    return keys;
}

void caller_keys_free(CallerKeys *keys)
{
    g_hash_table_unref(keys->passed);
    g_hash_table_unref(keys->waiting);
    pthread_mutex_destroy(&keys->lock);
    g_free(keys);
}

static bool refuse(Error *error, const char *message)
{
    fail(error, ERROR_INVALID, "%s", message);
    error->code = "wrong_key";
    return false;
}

static bool judge(const Identity *identity, const HttpReply *reply, Error *error)
{
    g_autofree char *account = stripe_account_in(reply);
    if (account)
        return same(account, identity_credentials(identity)->tenant.account_id) ||
               refuse(error, "The key belongs to another Stripe account than this Closeout's.");
    if (reply->status == 401)
        return refuse(error, "Stripe does not accept this API key.");
    if (reply->status == 403)
        return refuse(error,
                      "Closeout cannot tell whose key this is. Let it read its own account.");
    stripe_fail(reply, "/v1/account", error);
    error->kind = ERROR_UNAVAILABLE;
    return false;
}

static void on_reply(HttpReply *answer, void *context)
{
    g_autoptr(HttpReply) reply = answer;
    g_autofree Check *check = context;
    g_autofree char *hash = check->hash;
    CallerKeys *keys = check->keys;
    Error error = {0};
    bool passed = judge(keys->identity, reply, &error);

    pthread_mutex_lock(&keys->lock);
    g_autoptr(GArray) waiters = g_hash_table_lookup(keys->waiting, hash);
    g_hash_table_remove(keys->waiting, hash);
    if (passed)
        g_hash_table_add(keys->passed, g_strdup(hash));
    pthread_mutex_unlock(&keys->lock);
    for (guint i = 0; i < waiters->len; i++) {
        const Waiter *waiter = &g_array_index(waiters, Waiter, i);
        waiter->done(passed ? NULL : &error, waiter->context);
    }
}

static bool check_form(const Credentials *credentials, const char *api_key, Error *error)
{
    bool live = credentials->tenant.livemode;
    KeyMode mode = api_key_mode(api_key);
    if (mode == KEY_UNUSABLE)
        return refuse(error, "Send a secret or restricted Stripe key in the Authorization header.");
    if ((mode == KEY_LIVE) != live)
        return refuse(error, live ? "This Closeout works in live mode, and takes only live keys."
                                  : "This Closeout works in test mode, and takes only test keys.");
    return credentials->checked ||
           fail(error, ERROR_UNAVAILABLE, "Closeout has not been able to check its own key yet.");
}

void caller_keys_check(CallerKeys *keys, const char *api_key, KeyChecked done, void *context)
{
    const Credentials *credentials = identity_credentials(keys->identity);
    Error error = {0};
    if (!check_form(credentials, api_key, &error)) {
        done(&error, context);
        return;
    }
    Digest digest = sha256(bytes_of(api_key));
    Digest own = sha256(bytes_of(credentials->api_key));
    g_autofree char *hash = digest_hex(digest);

    pthread_mutex_lock(&keys->lock);
    bool passed = digest_equal(&digest, &own) || g_hash_table_contains(keys->passed, hash);
    GArray *waiters = g_hash_table_lookup(keys->waiting, hash);
    Check *check = NULL;
    if (!passed && !waiters) {
        check = g_new(Check, 1);
        *check = (Check){keys, g_steal_pointer(&hash)};
        waiters = g_array_new(false, false, sizeof(Waiter));
        g_hash_table_insert(keys->waiting, check->hash, waiters);
    }
    if (!passed)
        g_array_append_vals(waiters, &(Waiter){done, context}, 1);
    pthread_mutex_unlock(&keys->lock);

    StripeRequest request = {.target = "/v1/account", .api_key = api_key, .timeout = CHECK_TIMEOUT};
    if (passed)
        done(NULL, context);
    else if (check)
        stripe_send(keys->stripe, &request, on_reply, check);
}
