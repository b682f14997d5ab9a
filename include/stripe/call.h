/* Turns a write that a caller wants to make into an operation to propose. */
#pragma once

#include "base/error.h"
#include "stripe/observe.h"

/* NULL and 0 stand for "not given". */
typedef struct {
    Way way;
    const char *reference, *supersedes;
    bool has_no_reference; /* a gateway caller gave none, so `reference` is made from a key */
    const char *method, *path, *account, *stripe_version;
    const char *id, *idempotency_key;
    Millis first_sent_at, retry_window;
    cJSON *params; /* from json_parse_input or form_decode; a stale stamp is taken out of it */
} Call;

/* The version for v2 calls that name none, since v2 has no default. */
#define STRIPE_V2_VERSION "2026-12-16.endive"

/* Checks every field. `hash_key` is a secret that the database never sees. */
Operation *call_propose(const Call *call, const Tenant *tenant, const char *hash_key, Millis now,
                        Error *error);

/* call_propose names an operation as the first under its reference. This renames it as a later
 * generation, such as the replacement of a declined payment. */
bool call_set_generation(Operation *operation, const Tenant *tenant, int64_t generation,
                         Error *error);

/* What `request_hash` is for an operation whose request is otherwise set. The caller frees it. */
char *call_request_hash(const Operation *operation);

/* The parameters as Stripe takes them, with `operation`'s stamp: v2 JSON, or a v1 form. Only a
 * form can fail. */
GString *call_encode(const Operation *operation, const cJSON *params, Error *error);

/* A caller's own v1 form, with `operation`'s stamp and otherwise untouched. */
GString *call_stamp_form(const Operation *operation, Bytes form);

/* Where to read `object_id`: what a create made, or what an action acts on. NULL if there is no
 * such place. The caller frees it. */
char *call_stripe_object_path(const Operation *operation);

/* Appends the operation's `expand` parameters, so that a read of its object looks like
 * its reply. */
void call_add_expansions(GString *query, const Operation *operation);

/* For a value that goes into a header: printable ASCII, within Stripe's limit. NULL passes. */
bool check_header_value(const char *param, const char *value, Error *error);

/* Checks a connected account's id, and gives OWN_ACCOUNT for none or for the tenant's own. */
const char *check_account(const char *account, const Tenant *tenant, Error *error);
