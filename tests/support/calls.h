/* HTTP calls, and what tests say about their replies. JSON is printf-style, with ' for ".
 *
 *     const Reply *made = post(world->api, "/v1/operations", "{'reference': '%s', ...}", name);
 *     expect(made, 201, "{'state': 'pending'}");
 *     const char *path = text("/v1/operations/%s", at(made, "id"));
 *     eventually(world->api, path, "{'state': 'executed',
 * 'stripe_object.status': 'succeeded'}"); */
#pragma once

#include "net/client.h"
#include "support/scratch.h"

typedef struct Endpoint {
    const char *url;
    const char *token;      /* sent as a Bearer, unless NULL */
    const char *ca_file;    /* for https:// */
    bool takes_forms;       /* as Stripe does: JSON for a /v1/ path is sent as a form */
    const char *headers[8]; /* "Name: value" */
} Endpoint;

/* Copies that differ in one way. */
const Endpoint *with_token(const Endpoint *endpoint, const char *token);
const Endpoint *with_header(const Endpoint *endpoint, const char *name, const char *value);

typedef struct {
    unsigned status;  /* 0 when no reply came */
    const char *body; /* or why none came */
    const cJSON *json;
    const HttpReply *http;
} Reply;

const Reply *get(const Endpoint *endpoint, const char *path_format, ...) G_GNUC_PRINTF(2, 3);
#define post(endpoint, path, ...) call(endpoint, "POST", path, json(__VA_ARGS__))

/* `body` is real JSON, or NULL. */
const Reply *call(const Endpoint *endpoint, const char *method, const char *path, const char *body);

/* Sends exactly these bytes. */
const Reply *call_raw(const Endpoint *endpoint, const char *method, const char *path, Bytes body);

/* For calls that overlap. Every call begun must be finished. */
typedef struct Pending Pending;
Pending *begin_call(const Endpoint *endpoint, const char *method, const char *path,
                    const char *body);
bool call_has_ended(Pending *pending);
const Reply *finish_call(Pending *pending);

/* A Reply made of any JSON text, so that `at` and `expect` work on it. Its status is 200. */
const Reply *parsed(const char *body);

/* A path is keys and indexes joined by dots, such as "data.0.id"; -1 is the last element, and a
 * final "#" counts. `at` gives a string's text or another value's JSON. It and `number_at` fail
 * the test when there is nothing there; `find` gives NULL. */
const cJSON *find(const cJSON *root, const char *path);
const char *at(const Reply *reply, const char *path);
int64_t number_at(const Reply *reply, const char *path);

/* "" when there is none. */
const char *header_of(const Reply *reply, const char *name);

/* Fails unless the reply has this status and fits the pattern: an object whose keys are paths.
 * Objects in a pattern may leave members out, and arrays may not. A null fits only a null, and the
 * string '(missing)' fits only a key that its object lacks.
 */
#define expect(reply, status, ...)                                      \
    do {                                                                \
        const char *misfit_ = misfit(reply, status, json(__VA_ARGS__)); \
        cr_assert(!misfit_, "%s", misfit_);                             \
    } while (0)

/* Repeats a GET until it gives 200 and fits the pattern, and returns that reply. */
#define eventually(endpoint, path, ...) \
    await_fit(endpoint, path, json(__VA_ARGS__), __FILE__, __LINE__)

/* A POST that arranges something, and must give a 2xx. */
#define given(endpoint, path, ...) must_succeed(post(endpoint, path, __VA_ARGS__))
#define must_succeed(reply) succeeded(reply, __FILE__, __LINE__)

/* What is wrong, or NULL. */
const char *misfit(const Reply *reply, unsigned status, const char *pattern);
const Reply *await_fit(const Endpoint *endpoint, const char *path, const char *pattern,
                       const char *file, int line);
const Reply *succeeded(const Reply *reply, const char *file, int line);
