#include "operations/readings.h"

#include "stripe/call.h"

#define READ_TIMEOUT (10 * SECOND)

typedef struct {
    Readings *readings;
    const Identity *identity;
    const Operation *operation;
    char *path;
    ReadingDone done;
    void *context;
} Read;

void readings_clear(Readings *readings)
{
    g_clear_pointer(&readings->evidence, evidence_free);
    g_clear_pointer(&readings->sightings, g_ptr_array_unref);
}

static bool take_reply(const Read *read, const HttpReply *reply, Error *error)
{
    Evidence *evidence = read->readings->evidence;
    const Operation *operation = read->operation;
    Sighting reading = {.id = evidence_keep(evidence, operation->object_id)};
    if (reply->status == 200) {
        Origin origin = identity_origin(read->identity, evidence, SOURCE_OBJECT_LIST,
                                        operation->account, reply);
        const Sighting *object =
            observe_object(&origin, observe_keep(evidence, bytes_in(reply->body)));
        if (!object || !same(object->id, reading.id))
            return fail(error, ERROR_UNAVAILABLE, "Stripe's reply for %s is not whole.",
                        read->path);
        reading = *object;
    } else {
        stripe_fail(reply, read->path, error);
        if (error->kind == ERROR_UNAVAILABLE)
            return false;
        reading.deleted = error->kind == ERROR_NOT_FOUND;
        reading.unreadable = !reading.deleted;
    }
    EVIDENCE_ADD(read->readings->sightings, &reading);
    return true;
}

static void on_reply(HttpReply *answer, void *context)
{
    g_autoptr(HttpReply) reply = answer;
    g_autofree Read *read = context;
    Error cause = {0};
    Error error = {0};
    if (!take_reply(read, reply, &cause))
        fail(&error, ERROR_UNAVAILABLE,
             "Nothing was sent, since %s may have been paid and cannot be read just now. %s",
             read->operation->object_id, cause.message);
    g_free(read->path);
    read->done(error.kind ? &error : NULL, read->context);
}

void readings_add(Readings *readings, const Identity *identity, Stripe *stripe,
                  const Operation *operation, ReadingDone done, void *context)
{
    const Credentials *credentials = identity_credentials(identity);
    char *path = credentials->checked ? call_stripe_object_path(operation) : NULL;
    if (!path) {
        Error error = {0};
        fail(&error, ERROR_UNAVAILABLE,
             "Nothing was sent, since %.255s may have been paid and cannot be read just now.",
             operation->object_id);
        done(&error, context);
        return;
    }
    if (!readings->evidence)
        *readings = (Readings){evidence_new(), g_ptr_array_new_with_free_func(g_free)};
    Read *read = g_new(Read, 1);
    *read = (Read){readings, identity, operation, path, done, context};
    StripeRequest request = {.target = path,
                             .api_key = credentials->api_key,
                             .account = operation->account,
                             .timeout = READ_TIMEOUT};
    stripe_send(stripe, &request, on_reply, read);
}
