/* Talking to a simulator of the test's own. JSON here is written with single quotes. */
#pragma once

#include "base/json.h"
#include "base/json_text.h"
#include "net/client.h"
#include "support/programs.h"

#define PAYMENT "amount=1200&currency=usd&confirm=true&metadata[closeout_operation]=op_1"
#define PAID PAYMENT "&payment_method=pm_card_visa"
#define KEY "Idempotency-Key: one"
#define SELLER "Stripe-Account: acct_seller"
#define V2 "Stripe-Version: 2026-12-16.endive"

static const char *base_url;
static HttpClient *client;
static HttpReply *reply; /* the latest */

static inline void with_simulator(void (*test)(void))
{
    Program *simulator = program_start(LIST(program_path("closeout-sim")), NULL);
    base_url = program_url(simulator, "sim");
    client = http_client_new(&(HttpClientConfig){.max_reply = 1 << 24});
    test();
    http_client_close(client, 0);
    http_client_free(client);
    program_stop(simulator);
}

/* These speak Stripe's forms and headers byte for byte, so they need no World. */
#define Contract(name)        \
    static void name(void);   \
    Example(simulator, name)  \
    {                         \
        with_simulator(name); \
    }                         \
    static void name(void)

/* `extra` is header lines, or NULL. Returns the status, or 0 when no whole reply came. */
static inline unsigned ask_within(Millis timeout, const char *method, const char *path,
                                  const char *body, const char *extra)
{
    g_auto(GStrv) lines = g_strsplit(extra ? extra : "", "\n", -1);
    g_autoptr(GPtrArray) headers = g_ptr_array_new();
    for (char **line = lines; *line; line++)
        g_ptr_array_add(headers, *line);
    if (!extra || !strstr(extra, "Authorization"))
        g_ptr_array_add(headers, "Authorization: Bearer sk_test_any");
    HttpCall call = {method, text("%s%s", base_url, path), headers,
                     bytes_of(body ? json("%s", body) : NULL), .timeout = timeout};
    reply = keep(http_client_call(client, &call), (GDestroyNotify)http_reply_free);
    return reply->status;
}

static inline unsigned post(const char *path, const char *body, const char *headers)
{
    return ask_within(MINUTE, "POST", path, body, headers);
}

static inline unsigned get(const char *path, const char *headers)
{
    return ask_within(MINUTE, "GET", path, NULL, headers);
}

static inline void control(const char *name, const char *body)
{
    cr_assert_eq(post(text("/sim/%s", name), body, NULL), 200, "%s", reply->body->str);
}

/* The value at a dotted path of the latest reply, unquoted; "" if there is none. */
static inline const char *at(const char *path)
{
    Bytes value = bytes_in(reply->body);
    g_auto(GStrv) keys = g_strsplit(path, ".", -1);
    for (char **key = keys; *key && value.data; key++) {
        JsonScanner elements = json_text_elements(value);
        if (!g_ascii_isdigit(**key))
            value = json_text_member(value, *key);
        for (int skip = g_ascii_digit_value(**key); skip >= 0; skip--)
            value = json_text_next(&elements);
    }
    int quote = value.data && value.data[0] == '"';
    return value.data ? text("%.*s", (int)value.size - 2 * quote, value.data + quote) : "";
}

/* Makes an object and gives its id. */
static inline const char *make(const char *path, const char *body)
{
    cr_assert_eq(post(path, body, NULL), 200, "%s: %s", path, reply->body->str);
    return at("id");
}

static inline void step(const char *id, const char *name)
{
    control(text("objects/%s/%s", id, name), "");
}

#define EXPECT(path, value) \
    cr_assert(same(at(path), value), "%s is not %s in %.900s", path, value, reply->body->str)

static inline const char *fetch(const char *url, const char *path)
{
    cr_assert_eq(get(url, NULL), 200, "%s: %s", url, reply->body->str);
    return at(path);
}

#define EXPECT_AT(url, path, value)                                                 \
    cr_assert(same(fetch(url, path), value), "%s is not %s in %.900s", path, value, \
              reply->body->str)
