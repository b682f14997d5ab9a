/* The same facts give the same state, result and object, in any order and however often repeated.
 */
#include "story.h"

enum {
    SEED = 20270102,
    SETS = 3000,
    ORDERS = 8
};

typedef struct {
    Reply head;
    const char *event_type; /* "list" for a read; NULL for an attempt */
    int second;
    const char *key, *body;
} Fact;

#define BARE "'metadata':{}"
#define DECLINE "'last_payment_error':{},"

/* clang-format off */
static const Fact facts[] = {
    {.head = {.not_sent = true}},
    {.head = {0}},
    {.head = {.status = 429}, .body = STRIPE_ERROR("rate_limit", "")},
    {.head = {.status = 500}, .body = STRIPE_ERROR("api_error", "")},
    {.head = {.status = 500, .replayed = true}, .body = STRIPE_ERROR("api_error", "")},
    {.head = {.status = 400}, .body = STRIPE_ERROR("invalid_request_error", "")},
    {.head = {.status = 400, .replayed = true}, .body = STRIPE_ERROR("invalid_request_error", "")},
    {.head = {.status = 400}, .body = STRIPE_ERROR("idempotency_error", "")},
    {.head = {.status = 200}, .body = INTENT("pi_1", 1, "requires_action", STAMP)},
    {.head = {.status = 402},
     .body = STRIPE_ERROR("card_error", ",'payment_intent':" INTENT("pi_1", 1, "requires_payment_method", DECLINE STAMP))},
    {{0}, "payment_intent.created", 1, "op_1", INTENT("pi_1", 1, "requires_payment_method", STAMP)},
    {{0}, "payment_intent.processing", 1, "op_1", INTENT("pi_1", 1, "processing", STAMP)},
    {{0}, "payment_intent.payment_failed", 1, "op_1", INTENT("pi_1", 1, "requires_payment_method", DECLINE STAMP)},
    {{0}, "payment_intent.payment_failed", 30, NULL, INTENT("pi_1", 1, "requires_payment_method", DECLINE STAMP)},
    {{0}, "payment_intent.succeeded", 60, NULL, INTENT("pi_1", 1, "succeeded", STAMP)},
    {{0}, "list", 40, NULL, INTENT("pi_1", 1, "requires_action", STAMP)},
    {{0}, "payment_intent.canceled", 9, NULL, INTENT("pi_0", 0, "canceled", STAMP)},
    {{0}, "payment_intent.succeeded", 9, NULL, INTENT("pi_2", 1, "succeeded", STAMP)},
    {{0}, "payment_intent.succeeded", 2, "op_1", INTENT("pi_3", 2, "succeeded", BARE)},
    {{0}, "charge.succeeded", 1, "op_1", "{'id':'ch_1','object':'charge'," STAMP "}"},
};
/* clang-format on */

static void apply(Story *story, const Fact *fact)
{
    time_passes(story, 1);
    if (!fact->event_type)
        attempt(story, fact->head, fact->body);
    else if (same(fact->event_type, "list"))
        list_shows(story, fact->second, fact->body);
    else
        event_shows(story, fact->event_type, fact->second, fact->key, fact->body);
}

static char *outcome_of(Way way, const char *path, GRand *dice, const GPtrArray *set)
{
    g_autoptr(GPtrArray) deck = g_ptr_array_new();
    EACH (Fact, fact, set) {
        for (int copies = g_rand_int_range(dice, 1, 4); copies > 0; copies--)
            g_ptr_array_insert(deck, g_rand_int_range(dice, 0, (int)deck->len + 1), fact);
    }
    g_auto(Story) story = story_of(way, "POST", path, "{}");
    EACH (const Fact, fact, deck)
        apply(&story, fact);
    /* Time must not part them later, either. */
    time_passes(&story, 2 * HOUR);

    const Operation *operation = story.operation;
    bool executed = operation->state == STATE_EXECUTED;
    return g_strdup_printf("%s %d %s %s", state_names[operation->state], operation->result,
                           executed ? operation->object_id : "-",
                           executed && operation->object_status ? operation->object_status : "-");
}

Test(any_order, the_same_facts_end_in_the_same_state)
{
    const char *paths[] = {"/v1/payment_intents", "/v1/payment_intents/pi_1/confirm",
                           "/v1/payment_intents/pi_1/capture"};
    g_autoptr(GRand) dice = g_rand_new_with_seed(SEED);
    g_autoptr(GHashTable) outcomes = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (int round = 0; round < SETS; round++) {
        g_autoptr(GPtrArray) set = g_ptr_array_new();
        for (int size = g_rand_int_range(dice, 2, 7); size > 0; size--)
            g_ptr_array_add(set, (Fact *)&facts[g_rand_int_range(dice, 0, G_N_ELEMENTS(facts))]);
        Way way = (Way)g_rand_int_range(dice, 0, WAY_GATEWAY + 1);
        const char *path = paths[g_rand_int_range(dice, 0, G_N_ELEMENTS(paths))];

        char *first = outcome_of(way, path, dice, set);
        for (int order = 1; order < ORDERS; order++) {
            g_autofree char *other = outcome_of(way, path, dice, set);
            cr_assert(same(first, other), "set %d on %s: %s, and %s", round, path, first, other);
        }
        g_hash_table_add(outcomes, first);
    }
    cr_assert_gt(g_hash_table_size(outcomes), 10, "the sets hardly differ");
}
