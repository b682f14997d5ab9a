/* Turns what Stripe sends into Evidence. */
#pragma once

#include "core/reply.h"
#include "stripe/catalogue.h"

/* Whose Stripe account this is, and how its objects are stamped. */
typedef struct {
    const char *account_id; /* NULL until it is known */
    bool livemode;
    const char *metadata_key;
    const char *seed; /* from which this installation's operation ids follow */
} Tenant;

/* Where a document came from. */
typedef struct {
    Evidence *evidence; /* to add to */
    const Tenant *tenant;
    Source source;
    const char *account;     /* the account that was read; an event may name another */
    Millis now;              /* on Stripe's clock */
    Millis read_at;          /* when the request began, on Stripe's clock; 0 if unknown */
    Version version;         /* of a copy that was set aside, which keeps it; or 0 */
    const char *api_version; /* the one that the reply's header names */
    const char *parent_id;
    bool expanded; /* only for the rules: the mirror keeps the shape that its users know */
    bool backfill; /* a user's import, which may also ask for... */
    bool children; /* ...the child lists that are not embedded */
} Origin;

/* The bytes as received, but with secrets blanked and anything that is not UTF-8 replaced. */
Bytes observe_keep(Evidence *evidence, Bytes received);

/* Each takes text from observe_keep. Any text at all makes an event. */
const Event *observe_event(const Origin *origin, Bytes text);

/* NULL if the text is not an object with an id and a type. */
Sighting *observe_object(const Origin *origin, Bytes text);

/* An object as the database holds it; a `version` of 0 is a copy of unknown age. */
void observe_stored(const Origin *origin, Bytes text, Version version, bool deleted);

/* Notes that Stripe no longer has an object. */
void observe_missing(const Origin *origin, const char *type, const char *id);

/* Fills in what the body says. `reply->status` must be set; its strings last with the evidence. */
void observe_reply(const Origin *origin, const Operation *operation, Bytes text, Reply *reply);

/* For the files that implement this header. */
typedef struct {
    Bytes text;  /* as jsonb accepts it */
    cJSON *tree; /* NULL if it is not JSON; the caller deletes it, on this thread */
} Document;
Document observe_parse(Evidence *evidence, Bytes text);
Sighting *observe_value(const Origin *origin, const cJSON *object, Bytes text, const Event *event);
Sighting *observe_name(const Origin *origin, const char *type, const char *id, const Event *event);
const char *observe_id(Evidence *evidence, const cJSON *object, const char *key);
Millis observe_time(const cJSON *object, const char *key);
