/* The same facts give the same state, result and object, in any order and however
 * often repeated. */
#include "core/admission.h"
#include "story.h"

enum {
    SEED = 20270102,
    SETS = 6000,
    ORDERS = 8
};

typedef enum {
    ATTEMPT,
    EVENT,
    READ,
    SEARCH,
    RECHECK,
    REPLACEMENT,
    DECISION,
} FactKind;

typedef struct {
    FactKind kind;
    Reply head;
    const char *event_type;
    int second;
    const char *key, *body;
    DecisionKind decision;
} Fact;

#define BARE "'metadata':{}"
#define DECLINE "'last_payment_error':{},"

#define SUBSCRIPTION(status) "{'id':'sub_1','object':'subscription','status':'" status "'}"
#define SAYS(type, second_, key_, body_)                                                 \
    {                                                                                    \
        EVENT, .event_type = (type), .second = (second_), .key = (key_), .body = (body_) \
    }

/* clang-format off */
static const Fact facts[] = {
    {ATTEMPT, .head = {.not_sent = true}},
    {ATTEMPT, .head = {0}},
    {ATTEMPT, .head = {.status = 429}, .body = STRIPE_ERROR("rate_limit", "")},
    {ATTEMPT, .head = {.status = 500}, .body = STRIPE_ERROR("api_error", "")},
    {ATTEMPT, .head = {.status = 500, .replayed = true}, .body = STRIPE_ERROR("api_error", "")},
    {ATTEMPT, .head = {.status = 400}, .body = STRIPE_ERROR("invalid_request_error", "")},
    {ATTEMPT, .head = {.status = 400, .replayed = true}, .body = STRIPE_ERROR("invalid_request_error", "")},
    {ATTEMPT, .head = {.status = 400}, .body = STRIPE_ERROR("idempotency_error", "")},
    {ATTEMPT, .head = {.status = 200}, .body = INTENT("pi_1", 1, "requires_action", STAMP)},
    {ATTEMPT, .head = {.status = 402},
     .body = STRIPE_ERROR("card_error", ",'payment_intent':" INTENT("pi_1", 1, "requires_payment_method", DECLINE STAMP))},
    SAYS("payment_intent.created", 1, "op_1", INTENT("pi_1", 1, "requires_payment_method", STAMP)),
    SAYS("payment_intent.processing", 1, "op_1", INTENT("pi_1", 1, "processing", STAMP)),
    SAYS("payment_intent.payment_failed", 1, "op_1", INTENT("pi_1", 1, "requires_payment_method", DECLINE STAMP)),
    SAYS("payment_intent.payment_failed", 30, NULL, INTENT("pi_1", 1, "requires_payment_method", DECLINE STAMP)),
    SAYS("payment_intent.succeeded", 60, NULL, INTENT("pi_1", 1, "succeeded", STAMP)),
    SAYS("payment_intent.canceled", 9, NULL, INTENT("pi_0", 0, "canceled", STAMP)),
    SAYS("payment_intent.succeeded", 9, NULL, INTENT("pi_2", 1, "succeeded", STAMP)),
    SAYS("payment_intent.succeeded", 2, "op_1", INTENT("pi_3", 2, "succeeded", BARE)),
    SAYS("charge.succeeded", 1, "op_1", "{'id':'ch_1','object':'charge'," STAMP "}"),
    SAYS("customer.subscription.updated", 1, NULL, SUBSCRIPTION("active")),
    SAYS("customer.subscription.deleted", 2, NULL, SUBSCRIPTION("canceled")),
    {READ, .second = 40, .body = INTENT("pi_1", 1, "requires_action", STAMP)},
    {READ, .second = 40, .body = SUBSCRIPTION("canceled")},
    {.kind = SEARCH},
    {.kind = SEARCH},
    {.kind = RECHECK},
    {.kind = RECHECK},
    {.kind = REPLACEMENT},
    {.kind = REPLACEMENT},
    {DECISION, .decision = DECISION_EXECUTED},
    {DECISION, .decision = DECISION_ABSENT},
    {DECISION, .decision = DECISION_ALLOW_REPLACEMENT},
};

static const struct { const char *method, *path, *params; } calls[] = {
    {"POST", "/v1/payment_intents", "{}"},
    {"POST", "/v1/payment_intents", "{'confirm':true}"},
    {"POST", "/v1/payment_intents/pi_1/confirm", "{}"},
    {"POST", "/v1/payment_intents/pi_1/capture", "{}"},
    {"DELETE", "/v1/subscriptions/sub_1", "{}"},
};
/* clang-format on */

/* The clock stands still, since silence on a Recorded operation is a fact of its own. */
static void search(Story *story)
{
    Search after_settling = full_search(story);
    after_settling.began += DAY + SETTLE_AFTER;
    operation_searched(story->operation, &after_settling, &story->moment);
}

static void decide(Story *story, DecisionKind kind)
{
    Sighting found = {.type = "payment_intent",
                      .id = "pi_9",
                      .status = "succeeded",
                      .amount = NO_AMOUNT,
                      .result = RESULT_SUCCEEDED};
    bool names_object = kind == DECISION_EXECUTED && story->operation->kind == CALL_CREATE;
    operation_decided(story->operation, kind, names_object ? &found : NULL, &story->moment,
                      &(Error){0});
}

/* A replacement by a new payment goes through the guards, which must hold in every order. */
static void try_to_replace(Story *story)
{
    Operation *first = story->operation;
    Error error = {0};
    g_autoptr(Operation) proposal = propose((Call){.supersedes = first->id}, PAYMENT, &error);
    g_autoptr(GPtrArray) operations = g_ptr_array_new();
    g_ptr_array_add(operations, first);
    Surroundings around = {.operations = operations, .now = story->moment.now};
    if (first->superseded_by || admit(proposal, &around, &error).kind != ADMIT_NEW)
        return;
    bool may_have_moved_money = first->at_risk || first->result == RESULT_SUCCEEDED ||
                                (first->moves_money && first->result == RESULT_PROCESSING);
    cr_assert(!may_have_moved_money || operation_has(first, SIGN_RELEASED),
              "%s was replaced while %s", first->path, operation_outcome_name(first));
    operation_superseded(first, proposal, &story->moment);
}

static void apply(Story *story, const Fact *fact)
{
    time_passes(story, 1);
    Operation *operation = story->operation;
    Operation before = *operation;
    switch (fact->kind) {
    case ATTEMPT:
        attempt(story, fact->head, fact->body);
        break;
    case EVENT:
        event_shows(story, fact->event_type, fact->second, fact->key, fact->body);
        break;
    case READ:
        list_shows(story, fact->second, fact->body);
        break;
    case SEARCH:
        search(story);
        break;
    case RECHECK:
        operation_recheck(operation, &story->moment, &(Error){0});
        break;
    case REPLACEMENT:
        try_to_replace(story);
        break;
    case DECISION:
        decide(story, fact->decision);
        break;
    }
    if (operation->state != before.state || operation->result != before.result)
        cr_assert_gt(operation->version, before.version);
    if (operation->superseded_by)
        cr_assert(!operation_key_is_live(operation, story->moment.now) && !operation->send_at);
}

/* A read, a search and a decision each speak only of the attempts before them, and a recheck takes
 * a search back. So the orders are compared once each of those has been made after all the rest. */
static void bring_up_to_date(Story *story, const GPtrArray *set)
{
    time_passes(story, 2 * HOUR);
    apply(story, &(Fact){.kind = RECHECK});
    static const FactKind in_turn[] = {READ, DECISION};
    for (size_t i = 0; i < G_N_ELEMENTS(in_turn); i++) {
        EACH (const Fact, fact, set) {
            if (fact->kind == in_turn[i])
                apply(story, fact);
        }
    }
    search(story);
}

static char *outcome_of(Way way, int call, GRand *dice, const GPtrArray *set)
{
    g_autoptr(GPtrArray) deck = g_ptr_array_new();
    EACH (Fact, fact, set) {
        for (int copies = g_rand_int_range(dice, 1, 4); copies > 0; copies--)
            g_ptr_array_insert(deck, g_rand_int_range(dice, 0, (int)deck->len + 1), fact);
    }
    g_auto(Story) story = story_of(way, calls[call].method, calls[call].path, calls[call].params);
    EACH (const Fact, fact, deck)
        apply(&story, fact);
    bring_up_to_date(&story, set);

    const Operation *operation = story.operation;
    bool executed = operation->state == STATE_EXECUTED;
    return g_strdup_printf("%s %d %s %s", state_names[operation->state], operation->result,
                           executed ? operation->object_id : "-",
                           executed && operation->object_status ? operation->object_status : "-");
}

/* Of two decisions the later one stands. An operator's decision also ends the reads of a target. */
static bool clashes(const Fact *fact, const GPtrArray *set)
{
    EACH (const Fact, chosen, set) {
        if ((fact->kind == DECISION && (chosen->kind == DECISION || chosen->kind == READ)) ||
            (fact->kind == READ && chosen->kind == DECISION))
            return true;
    }
    return false;
}

static char *names_of(const GPtrArray *set)
{
    GString *names = g_string_new(NULL);
    EACH (const Fact, fact, set)
        g_string_append_printf(names, " %td", fact - facts);
    return g_string_free(names, false);
}

Test(any_order, the_same_facts_end_in_the_same_state)
{
    g_autoptr(GRand) dice = g_rand_new_with_seed(SEED);
    g_autoptr(GHashTable) outcomes = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (int round = 0; round < SETS; round++) {
        g_autoptr(GPtrArray) set = g_ptr_array_new();
        for (int size = g_rand_int_range(dice, 2, 9); size > 0; size--) {
            const Fact *fact = &facts[g_rand_int_range(dice, 0, G_N_ELEMENTS(facts))];
            if (!clashes(fact, set))
                g_ptr_array_add(set, (Fact *)fact);
        }
        Way way = (Way)g_rand_int_range(dice, 0, WAY_GATEWAY + 1);
        int call = g_rand_int_range(dice, 0, G_N_ELEMENTS(calls));

        g_autofree char *names = names_of(set);
        char *first = outcome_of(way, call, dice, set);
        for (int order = 1; order < ORDERS; order++) {
            g_autofree char *other = outcome_of(way, call, dice, set);
            cr_assert(same(first, other), "call %d, %s, facts%s: %s, and %s", call, way_names[way],
                      names, first, other);
        }
        g_hash_table_add(outcomes, first);
    }
    cr_assert_gt(g_hash_table_size(outcomes), 20, "the sets hardly differ");
}
