#include "base/json.h"
#include "base/json_scratch.h"
#include "base/json_text.h"
#include "base/json_write.h"
#include "base/redact.h"
#include "core/period.h"
#include "stripe/form.h"
#include "stripe/observe.h"
#include "stripe/route.h"

/* Several events about one parent tend to come together, and one read serves them all. */
#define CHILD_LIST_DELAY (STRIPE_SKEW + 2 * SECOND)

Bytes observe_keep(Evidence *evidence, Bytes received)
{
    GString *text = redact_json(received);
    if (!g_utf8_validate_len(text->str, text->len, NULL)) {
        g_autofree char *valid = g_utf8_make_valid(text->str, (gssize)text->len);
        g_string_assign(text, valid);
    }
    return evidence_take(evidence, text);
}

Document observe_parse(Evidence *evidence, Bytes text)
{
    if (text.data && json_find_bad_escape(text)) {
        GString *repaired = g_string_new_len(text.data, (gssize)text.size);
        json_repair_escapes(repaired);
        text = evidence_take(evidence, repaired);
    }
    return (Document){text, json_parse_briefly(text)};
}

const char *observe_id(Evidence *evidence, const cJSON *object, const char *key)
{
    const char *id = json_string(object, key);
    return id && *id && strlen(id) <= MAX_ID_SIZE ? evidence_keep(evidence, id) : NULL;
}

Millis observe_time(const cJSON *object, const char *key)
{
    int64_t seconds = json_int(object, key, 0);
    if (json_string(object, key)) {
        g_autoptr(GDateTime) time = g_date_time_new_from_iso8601(json_string(object, key), NULL);
        seconds = time ? g_date_time_to_unix(time) : 0;
    }
    return seconds > 0 && seconds <= LATEST_TIME ? seconds * SECOND : 0;
}

static bool event_is(const Event *event, const char *ending)
{
    return event && g_str_has_suffix(event->type, ending);
}

static Sighting *add_sighting(const Origin *origin, const char *type, const char *id,
                              const Event *event)
{
    Evidence *evidence = origin->evidence;
    const char *account = event ? event->account : origin->account;
    /* An account.updated event comes from the connected account itself. But the platform creates
     * and lists accounts, so the object is stored under the platform. */
    if (same(account, id))
        account = OWN_ACCOUNT;
    Sighting sighting = {
        .source = origin->source,
        .account = evidence_keep(evidence, account),
        .type = evidence_keep(evidence, type),
        .id = evidence_keep(evidence, id),
        .amount = NO_AMOUNT,
        .read_at = event ? 0 : origin->read_at,
        .event = event,
        .undated = origin->expanded || (!event && !origin->read_at && !origin->version),
        .api_version = event ? event->api_version : evidence_keep(evidence, origin->api_version),
        .parent_id = evidence_keep(evidence, origin->parent_id)};
    /* A subscription's "deleted" event means that it ended; it is still there. */
    sighting.ended = event_is(event, ".deleted");
    sighting.deleted = sighting.ended && !same(type, "subscription");
    return EVIDENCE_ADD(evidence->sightings, &sighting);
}

static void set_results(Sighting *sighting, Result result)
{
    const Event *event = sighting->event;
    sighting->result = sighting->deleted && result == RESULT_PROCESSING ? RESULT_FAILED : result;
    /* An invoice stays open when its payment fails, and a thin event shows no status at all. */
    sighting->tells_of_failure = event_is(event, "_failed");
    if (sighting->tells_of_failure)
        sighting->call_result = RESULT_FAILED;
    else if (event_is(event, "succeeded") || event_is(event, ".paid"))
        sighting->call_result = RESULT_SUCCEEDED;
    else
        sighting->call_result = result;
}

Sighting *observe_name(const Origin *origin, const char *type, const char *id, const Event *event)
{
    Sighting *sighting = add_sighting(origin, type, id, event);
    set_results(sighting, resource_status(resource_of_type(type), NULL, NULL).result);
    return sighting;
}

static void ask_for_child_list(const Origin *origin, const Resource *child, const Sighting *parent)
{
    Evidence *evidence = origin->evidence;
    g_autofree char *path = resource_list_path(child, parent->id);
    if (!path_is_stripes(path)) /* an id such as ".." */
        return;
    g_autoptr(GString) filters = g_string_new(NULL);
    if (child->parent_param)
        form_add(filters, child->parent_param, parent->id);
    Fetch fetch = {.account = parent->account,
                   .path = evidence_keep(evidence, path),
                   .filters = evidence_keep(evidence, filters->str),
                   .type = child->type,
                   .id = parent->id,
                   .is_list = true,
                   .for_user = origin->backfill,
                   .not_before = parent->event ? parent->event->created + CHILD_LIST_DELAY : 0,
                   .if_changed = origin->backfill ? NULL : parent};
    EVIDENCE_ADD(evidence->fetches, &fetch);
}

static void observe_embedded(const Origin *origin, const Resource *child, const cJSON *object,
                             const Sighting *parent)
{
    const cJSON *list = json_get(object, child->embedded_as);
    const cJSON *items = json_get(list, "data");
    if (!cJSON_IsArray(items))
        return;
    Origin inside = *origin;
    inside.account = parent->account;
    inside.parent_id = parent->id;
    inside.api_version = parent->api_version;
    JsonScanner texts = json_text_elements(
        json_text_member(json_text_member(parent->data, child->embedded_as), "data"));
    for (const cJSON *item = items->child; item; item = item->next) {
        Bytes text = json_text_next(&texts);
        if (!same(json_string(item, "object"), child->type))
            continue;
        Sighting *sighting = observe_value(&inside, item, text, NULL);
        if (!sighting)
            continue;
        sighting->embedded_in = parent;
        sighting->version = parent->version;
        sighting->undated = parent->undated;
    }

    if (json_is_true(list, "has_more")) {
        ask_for_child_list(origin, child, parent);
    } else if (!parent->undated) {
        WholeList whole = {parent->account, child->type, parent->id, parent->version, parent};
        EVIDENCE_ADD(origin->evidence->whole_lists, &whole);
    }
}

/* Stripe can say what a payout paid out only for an automatic one that it has reconciled. */
static bool is_reconciled_payout(const cJSON *object)
{
    const char *reconciliation = json_string(object, "reconciliation_status");
    return reconciliation ? same(reconciliation, "completed") : json_is_true(object, "automatic");
}

static void observe_children(const Origin *origin, const cJSON *object, const Sighting *parent)
{
    for (const Resource *child = catalogue; child->type; child++) {
        if (!same(child->parent, parent->type))
            continue;
        if (child->embedded_as)
            observe_embedded(origin, child, object, parent);
        else if (same(parent->type, "payout") ? is_reconciled_payout(object)
                                              : origin->children && child->flags & WITH_BACKFILL)
            ask_for_child_list(origin, child, parent);
    }
}

static void set_version(Sighting *sighting, const Origin *origin, int rank)
{
    const Event *event = sighting->event;
    /* Under a test clock, an object's `created` can lie far in the future. */
    Millis created = MIN(sighting->created, origin->now + STRIPE_SKEW);
    if (sighting->deleted)
        rank = RANK_DELETION;
    if (origin->version)
        sighting->version = origin->version;
    else if (!event)
        sighting->version = version_of_read(origin->read_at, created, rank);
    else if (event_is(event, ".created") && created)
        /* A .created event can be dated a second after its object. It still shows the object's
         * first state, so it takes the earlier time, and loses to any update. */
        sighting->version = version_of_event(MIN(event->created, created), RANK_CREATION);
    else
        sighting->version =
            version_of_event(event->created, event_is(event, ".created") ? RANK_CREATION : rank);
}

/* A buyer can pay an expired Checkout Session through its recovery link, for 30 days. */
static bool can_be_recovered(const cJSON *session, Millis now)
{
    if (!same(json_string(session, "status"), "expired"))
        return false;
    const cJSON *recovery = json_get(json_get(session, "after_expiration"), "recovery");
    Millis expires_at = observe_time(recovery, "expires_at");
    /* An erasure blanks the link, which the buyer still has. */
    return expires_at ? expires_at > now : json_string(recovery, "url") != NULL;
}

/* A recovered Checkout Session and a revised invoice begin as copies of an older object. */
static const char *original_of(Evidence *evidence, const cJSON *object)
{
    const char *session = observe_id(evidence, object, "recovered_from");
    return session ? session : observe_id(evidence, json_get(object, "from_invoice"), "invoice");
}

/* Before API version 2019-12-03, a subscription's line has the same id on each of its invoices.
 * `unique_id` is the id that later versions show. Copies from before Stripe added that field have
 * only their invoice to tell them apart. */
static const char *line_id(const Origin *origin, const cJSON *line, const char *shown)
{
    const char *unique = observe_id(origin->evidence, line, "unique_id");
    if (unique)
        return unique;
    if (!origin->parent_id || !same(json_string(line, "type"), "subscription") ||
        g_str_has_prefix(shown, "il_"))
        return shown;
    g_autofree char *qualified = g_strconcat(origin->parent_id, ":", shown, NULL);
    return evidence_keep(origin->evidence, qualified);
}

/* Every account has a capability with the id `card_payments`, and the platform reads them all as
 * itself. So a capability is kept under the account that it names, where its events come from. */
static const char *capability_account(const Origin *origin, const cJSON *capability,
                                      const char *seen_on)
{
    const char *owner = observe_id(origin->evidence, capability, "account");
    if (!owner)
        owner = observe_id(origin->evidence, json_get(capability, "account"), "id");
    if (!owner)
        return seen_on;
    return same(owner, origin->tenant->account_id) ? OWN_ACCOUNT : owner;
}

Sighting *observe_value(const Origin *origin, const cJSON *object, Bytes text, const Event *event)
{
    Evidence *evidence = origin->evidence;
    const char *type = json_string(object, "object");
    const char *id = json_string(object, "id");
    /* A preview invoice has an id, but never exists. */
    if (!type || !id || !*id || strlen(type) > MAX_ID_SIZE || strlen(id) > MAX_ID_SIZE ||
        g_str_has_prefix(id, "upcoming_in"))
        return NULL;

    const Resource *resource = resource_of_type(type);
    Status status = resource_status(resource, object, event ? event->type : NULL);
    Sighting *sighting = add_sighting(
        origin, type, same(type, "line_item") ? line_id(origin, object, id) : id, event);
    if (same(type, "capability"))
        sighting->account = capability_account(origin, object, sighting->account);
    /* A subscription item that is seen alone, as in the reply to its update, names its parent. */
    if (!sighting->parent_id && resource && resource->embedded_as)
        sighting->parent_id = observe_id(evidence, object, resource->parent);
    sighting->data = text;
    sighting->ties = event ? event->ties : ties_of(object, origin->tenant->seed, evidence->strings);
    sighting->status = observe_id(evidence, object, "status");
    sighting->final = status.final && !can_be_recovered(object, origin->now);
    sighting->untried = status.untried;
    sighting->copy_of = original_of(evidence, object);
    sighting->deleted |= json_is_true(object, "deleted");
    sighting->ended |= sighting->deleted || (same(type, "subscription") && status.final);
    /* An invoice item has `date` in place of `created`, as has an invoice before 2019-03-14. */
    bool has_date =
        same(type, "invoiceitem") || (same(type, "invoice") && !json_get(object, "created"));
    sighting->created = observe_time(object, has_date ? "date" : "created");
    sighting->currency = observe_id(evidence, currency_holder(object), "currency");
    sighting->amount = resource_amount(resource, object);
    sighting->operation_id =
        observe_id(evidence, json_get(object, "metadata"), origin->tenant->metadata_key);
    set_results(sighting, status.result);
    set_version(sighting, origin, status.rank);

    if (same(type, "checkout.session")) {
        static const char *const links[MAX_LINKED_OBJECTS] = {"payment_intent", "subscription",
                                                              "invoice", "setup_intent"};
        for (int i = 0; i < MAX_LINKED_OBJECTS; i++)
            sighting->linked_ids[i] = observe_id(evidence, object, links[i]);
    }
    /* Only an invoice payment links a payment to its invoice. The payment is stored as its parent,
     * because parents are indexed. */
    if (same(type, "invoice_payment")) {
        const cJSON *payment = json_get(object, "payment");
        const char *intent = observe_id(evidence, payment, "payment_intent");
        sighting->parent_id = intent ? intent : observe_id(evidence, payment, "charge");
    }
    observe_children(origin, object, sighting);
    return sighting;
}

Sighting *observe_object(const Origin *origin, Bytes text)
{
    Document document = observe_parse(origin->evidence, text);
    g_autoptr(cJSON) tree = document.tree;
    return observe_value(origin, tree, document.text, NULL);
}

void observe_stored(const Origin *origin, Bytes text, Version version, bool deleted)
{
    Sighting *sighting = observe_object(origin, text);
    if (!sighting)
        return;
    if (version)
        sighting->version = version;
    sighting->deleted = deleted;
    sighting->ended |= deleted;
    set_results(sighting, sighting->result);
}

void observe_missing(const Origin *origin, const char *type, const char *id)
{
    g_autoptr(cJSON) stub = cJSON_CreateObject();
    cJSON_AddStringToObject(stub, "id", id);
    cJSON_AddStringToObject(stub, "object", type);
    cJSON_AddTrueToObject(stub, "deleted");
    GString *text = g_string_new(NULL);
    json_put_canonical(text, NULL, stub);
    observe_value(origin, stub, evidence_take(origin->evidence, text), NULL);
}
