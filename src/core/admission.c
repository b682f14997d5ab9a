#include "core/admission.h"

static bool equal(const char *a, const char *b)
{
    return g_strcmp0(a, b) == 0;
}

/* A hash opens with its key's fingerprint. Under different keys, only Stripe can tell. */
static bool same_secrets(const char *a, const char *b)
{
    return !a || !b || strncmp(a, b, strcspn(a, ":") + 1) != 0 || equal(a, b);
}

static bool same_request(const Operation *proposal, const Operation *known)
{
    /* SDKs invent a key for each call, so through the gateway a new key is no new request. */
    bool names_its_key = operation_may_predate_its_record(proposal);
    return proposal->way == known->way && equal(proposal->method, known->method) &&
           equal(proposal->path, known->path) && equal(proposal->account, known->account) &&
           equal(proposal->stripe_version, known->stripe_version) &&
           equal(proposal->supersedes, known->supersedes) &&
           equal(proposal->params, known->params) &&
           same_secrets(proposal->secrets_hash, known->secrets_hash) &&
           (!names_its_key || equal(proposal->idempotency_key, known->idempotency_key));
}

static Admission admit_known(const Operation *known, Millis now, Error *error)
{
    /* Whoever is handed a Recorded or gateway operation goes on to send its key. */
    if (known->way == WAY_SENT || operation_key_is_live(known, now) ||
        operation_answers_with_its_object(known))
        return ADMIT_KNOWN;
    fail_conflict(error, "operation_closed",
                  "Operation %s is %s, and %s, so its key must not be sent again.", known->id,
                  state_names[known->state],
                  known->superseded_by        ? "has been superseded"
                  : now >= known->retry_until ? "its retry window has ended"
                                              : "has been halted");
    return ADMIT_REFUSED;
}

static bool check_replacement(const Operation *proposal, const GPtrArray *neighbours,
                              Operation **other, Error *error)
{
    const Operation *latest = *other;
    if (!latest && proposal->supersedes)
        return fail_param(error, "supersedes", "The reference has no operation to supersede.");
    if (!latest)
        return true;
    if (!equal(proposal->supersedes, latest->id))
        return fail_conflict(error, "reference_conflict",
                             "The reference belongs to operation %s, which is %s and made a "
                             "different request. A replacement must name it in supersedes.",
                             latest->id, state_names[latest->state]);

    /* Any earlier one may have taken effect since it was replaced, or be in doubt again. */
    EACH (Operation, earlier, neighbours) {
        if (!equal(earlier->reference, proposal->reference) || !operation_bars_replacement(earlier))
            continue;
        *other = earlier;
        return fail_conflict(error, "operation_unresolved",
                             "Operation %s is %s, so a replacement could move money twice. An "
                             "operator must record a decision first.",
                             earlier->id,
                             earlier->result ? result_names[earlier->result]
                                             : state_names[earlier->state]);
    }
    return true;
}

static bool check_unused(const Operation *proposal, const GPtrArray *neighbours, Operation **other,
                         Error *error)
{
    EACH (Operation, known, neighbours) {
        bool same_id = equal(known->id, proposal->id);
        if (!same_id && !(equal(known->account, proposal->account) &&
                          equal(known->idempotency_key, proposal->idempotency_key)))
            continue;
        *other = known;
        return fail_conflict(error, same_id ? "id_in_use" : "key_in_use",
                             "That %s already belongs to operation %s, for the reference %s.",
                             same_id ? "id" : "idempotency key", known->id, known->reference);
    }
    return true;
}

Admission admit(const Operation *proposal, const GPtrArray *neighbours, Millis now,
                Operation **other, Error *error)
{
    *other = NULL;
    EACH (Operation, known, neighbours) {
        if (!equal(known->reference, proposal->reference))
            continue;
        if (same_request(proposal, known)) {
            *other = known;
            return admit_known(known, now, error);
        }
        if (!*other || known->generation > (*other)->generation)
            *other = known;
    }
    return check_replacement(proposal, neighbours, other, error) &&
                   check_unused(proposal, neighbours, other, error)
               ? ADMIT_NEW
               : ADMIT_REFUSED;
}
