#include "core/ties.h"

#include "base/crypto.h"
#include "base/json.h"

enum {
    LONGEST_NAME = 255
};

static const char *id_in(const cJSON *object, const char *key)
{
    const char *id = json_id(object, key);
    return id && *id && strlen(id) <= LONGEST_NAME ? id : NULL;
}

static const char *keep(GStringChunk *strings, const char *text)
{
    return text ? g_string_chunk_insert(strings, text) : NULL;
}

/* NULL for NULL. The caller frees it. */
static char *name_of_address(const char *address, const char *seed)
{
    if (!address || !*address)
        return NULL;
    g_autofree char *lower = g_ascii_strdown(address, -1);
    g_autofree char *hash =
        digest_hex(hmac_sha256(bytes_of(seed), bytes_of("e-mail "), bytes_of(g_strstrip(lower))));
    return g_strdup_printf("@%.20s", hash);
}

static const char *payers_address(const cJSON *object)
{
    const cJSON *holders[] = {json_get(object, "billing_details"),
                              json_get(object, "customer_details"), json_get(object, "owner"),
                              json_get(json_get(object, "payment_method_data"), "billing_details")};
    const char *address = NULL;
    for (size_t i = 0; !address && i < G_N_ELEMENTS(holders); i++)
        address = json_string(holders[i], "email");
    if (!address)
        address = json_string(object, "customer_email");
    if (!address)
        address = json_string(object, "receipt_email");
    /* A call that makes a customer has a bare `email`. So has a stored customer, who is no guest.
     */
    return address || json_get(object, "object") ? address : json_string(object, "email");
}

static const char *whole_of(const cJSON *object)
{
    static const char *const keys[] = {
        "charge",      "payment_intent",     "invoice",         "subscription", "setup_intent",
        "credit_note", "source_transaction", "source_transfer", "transfer",     "checkout_session",
    };
    const char *type = json_string(object, "object");
    if (same(type, "balance_transaction"))
        return id_in(object, "source");
    if (same(type, "mandate"))
        return id_in(object, "payment_method");
    const char *id = NULL;
    for (size_t i = 0; !id && i < G_N_ELEMENTS(keys); i++)
        id = id_in(object, keys[i]);
    return id;
}

Ties ties_of(const cJSON *object, const char *seed, GStringChunk *strings)
{
    const char *customer = id_in(object, "customer");
    if (customer)
        return (Ties){.customer = keep(strings, customer)};
    g_autofree char *guest = name_of_address(payers_address(object), seed);
    return (Ties){.guest = keep(strings, guest), .part_of = keep(strings, whole_of(object))};
}

Ties ties_of_event(const cJSON *event, const char *seed, GStringChunk *strings)
{
    const cJSON *data = json_get(event, "data");
    Ties ties = ties_of(json_get(data, "object"), seed, strings);
    if (!ties.customer)
        ties.customer = keep(strings, id_in(json_get(data, "previous_attributes"), "customer"));
    return ties;
}

const char *ties_owner(const Ties *ties)
{
    if (ties->customer)
        return ties->customer;
    return ties->guest ? ties->guest : ties->part_of;
}

const char *ties_object_owner(const Ties *ties, const char *type, const char *parent_id)
{
    const char *owner = ties_owner(ties);
    return same(type, "balance_transaction") || same(owner, parent_id) ? NULL : owner;
}

const char *ties_call_owner(const Ties *ties, const char *target_id)
{
    /* An update that gives one customer another's address is still about the first. */
    return ties->customer || !target_id ? ties_owner(ties) : target_id;
}

static void add_name(GHashTable *names, char *name)
{
    if (name)
        g_hash_table_add(names, name);
}

void ties_add_belongings(GHashTable *names, Bytes json, const char *seed)
{
    static const char *const keys[] = {"payment_intent", "latest_charge", "payment_method",
                                       "setup_intent",   "invoice",       "balance_transaction"};
    g_autoptr(cJSON) tree = json_parse(json);
    const cJSON *data = json_get(tree, "data");
    const cJSON *object = json_get(data, "object") ? json_get(data, "object") : tree;
    if (same(json_string(object, "object"), "customer")) {
        const cJSON *before = json_get(data, "previous_attributes");
        add_name(names, name_of_address(json_string(object, "email"), seed));
        add_name(names, name_of_address(json_string(before, "email"), seed));
    }
    for (size_t i = 0; i < G_N_ELEMENTS(keys); i++)
        add_name(names, g_strdup(id_in(object, keys[i])));
}

static int by_name(const void *a, const void *b)
{
    return strcmp(*(char *const *)a, *(char *const *)b);
}

GPtrArray *names_listed(GHashTable *names)
{
    GPtrArray *list = g_ptr_array_sized_new(g_hash_table_size(names));
    GHashTableIter each;
    g_hash_table_iter_init(&each, names);
    for (void *name; g_hash_table_iter_next(&each, &name, NULL);)
        g_ptr_array_add(list, name);
    g_ptr_array_sort(list, by_name);
    return list;
}
