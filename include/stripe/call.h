/* Turns a write that a caller wants to make into an operation to propose. */
#pragma once

#include "base/error.h"
#include "stripe/observe.h"

/* NULL and 0 stand for "not given". */
typedef struct {
    Way way;
    const char *reference, *supersedes;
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

/* The parameters as Stripe takes them, with `operation`'s stamp: v2 JSON, or a v1 form. Only a
 * form can fail. */
GString *call_encode(const Operation *operation, const cJSON *params, Error *error);

/* A caller's own v1 form, with `operation`'s stamp and otherwise untouched. */
GString *call_stamp_form(const Operation *operation, Bytes form);

/* Appends the operation's `expand` parameters, so that a read of its object looks like its reply.
 */
void call_add_expansions(GString *query, const Operation *operation);

/* For a value that goes into a header: printable ASCII, within Stripe's limit. NULL passes. */
bool check_header_value(const char *param, const char *value, Error *error);

/* Checks a connected account's id, and gives OWN_ACCOUNT for none or for the tenant's own. */
const char *check_account(const char *account, const Tenant *tenant, Error *error);
