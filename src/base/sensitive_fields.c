#include "base/sensitive_fields.h"

#include "base/json_text.h"

#include <fnmatch.h>
#include <pthread.h>

enum {
    LOOK_AROUND = 8192, /* how many bytes of an object are searched for another of its members */
};

/* A field is sensitive if it meets every condition that some rule for its key states. */
typedef struct {
    const char *key;
    const char *within; /* the key of the object that holds the field */
    const char *object; /* that object's Stripe type */
    const char *path;   /* a pattern for the call, if the field is a top-level parameter */
    bool (*test)(const FieldHolder *holder, Bytes value);
    bool in_metadata_too; /* other rules skip metadata, where users choose the names */
} Rule;

static bool is(Bytes text, const char *word)
{
    return bytes_equal(text, bytes_of(word));
}

bool is_card_number(Bytes text)
{
    int digits = 0;
    int luhn = 0;
    for (size_t i = text.size; i-- > 0;) {
        if (text.data[i] == ' ' || text.data[i] == '-')
            continue;
        if (!g_ascii_isdigit(text.data[i]) || digits == 19)
            return false;
        int value = (text.data[i] - '0') * (digits++ % 2 + 1);
        luhn += value / 10 + value % 10;
    }
    return digits >= 13 && luhn % 10 == 0 && text.data[0] >= '2' && text.data[0] <= '6';
}

static Bytes start_of(Bytes text)
{
    return (Bytes){text.data, MIN(text.size, LOOK_AROUND)};
}

/* Empty unless the member is a string. */
static Bytes string_member(Bytes object, const char *key)
{
    JsonScanner scanner = json_scanner(json_text_from_member(start_of(object), key));
    JsonToken token = json_scan(&scanner);
    return token.kind == JSON_STRING ? token.text : (Bytes){0};
}

/* An event's previous_attributes has no type of its own, and takes that of the object beside it. */
static Bytes type_of(const FieldHolder *holder)
{
    if (holder->type.data)
        return holder->type;
    return string_member(is(holder->name, "previous_attributes")
                             ? json_text_from_member(start_of(holder->outer_text), "object")
                             : holder->text,
                         "object");
}

static bool holds_card_number(const FieldHolder *holder G_GNUC_UNUSED, Bytes value)
{
    return is_card_number(value);
}

/* A `number` counts as a card's only beside an expiry date. An invoice has a `number` too, and one
 * in ten of those passes a card's checksum. */
static bool holds_card_with_expiry(const FieldHolder *holder, Bytes value)
{
    return is_card_number(value) && json_text_member(start_of(holder->text), "exp_month").data;
}

/* The id of a tax ID object, such as txi_123, is not the number. */
static bool holds_no_id(const FieldHolder *holder G_GNUC_UNUSED, Bytes value)
{
    return !memmem(value.data, value.size, "txi_", strlen("txi_"));
}

static bool may_quote_its_param(const FieldHolder *holder, Bytes message);

/* tests/sdk/sensitive_fields.mjs checks this table against the types of Stripe's SDK. */
static const Rule rules[] = {
    /* Cards */
    {.key = "cvc"},
    {.key = "card_number", .test = holds_card_number, .in_metadata_too = true},
    {.key = "number", .test = holds_card_with_expiry, .in_metadata_too = true},
    {.key = "number", .within = "card"},
    {.key = "number", .within = "card_present"},
    {.key = "number", .within = "interac_present"},
    {.key = "number", .within = "source", .test = holds_card_number},
    {.key = "number", .within = "external_account", .test = holds_card_number},
    {.key = "number", .object = "issuing.card", .test = holds_card_number},

    /* Bank accounts. A routing number or a sort code names only the bank. */
    {.key = "account_number"},
    {.key = "sender_account_number"},
    {.key = "iban"},
    {.key = "refund_iban"},
    {.key = "sender_iban"},
    {.key = "clabe"},

    /* Identity numbers of people and businesses */
    {.key = "id_number"},
    {.key = "id_number_secondary"},
    {.key = "ssn_last_4"},
    {.key = "tax_id", .test = holds_no_id},
    {.key = "vat_id"},
    {.key = "registration_number"},
    {.key = "export_license_id"},
    {.key = "eori_number"},
    {.key = "tax_deduction_account_number"},
    {.key = "number", .within = "document"},
    {.key = "value", .within = "id_numbers"},
    {.key = "value", .within = "tax_id_data"},
    {.key = "value", .within = "tax_ids"},
    {.key = "value", .within = "customer_tax_ids"},
    {.key = "value", .object = "tax_id"},
    {.key = "value", .path = "/v1/*tax_ids*"},
    /* The same, as API versions before 2019-02-19 name them */
    {.key = "personal_id_number"},
    {.key = "business_tax_id"},
    {.key = "business_vat_id"},

    /* Passwords, PINs and tokens */
    {.key = "client_secret", .in_metadata_too = true},
    {.key = "secret"},
    {.key = "signing_secret"},
    {.key = "password"},
    {.key = "private_key_file_password"},
    {.key = "encrypted_number", .within = "pin"},
    {.key = "access_token"},
    {.key = "refresh_token"},
    {.key = "authentication_token"},
    {.key = "client_token"},
    {.key = "payload", .object = "apps.secret"},
    {.key = "payload", .path = "/v1/apps/secrets*"},
    {.key = "value",
     .within = "headers"}, /* of a forwarded request, with the other processor's key */

    /* Links that sign someone in, or open a file. A link to pay or see one bill is kept. */
    {.key = "url", .object = "billing_portal.session"},
    {.key = "url", .object = "account_link"},
    {.key = "url", .object = "v2.core.account_link"},
    {.key = "url", .object = "login_link"},
    {.key = "url", .object = "file_link"},
    {.key = "url", .object = "identity.verification_session"},
    {.key = "url", .within = "upload_url"},
    {.key = "url", .within = "download_url"},
    {.key = "redirect_url", .object = "terminal.onboarding_link"},

    {.key = "message", .test = may_quote_its_param},
};

/* An error about sepa_debit[iban] can quote the IBAN. "Your card's security code is incorrect" has
 * no digit, so it quotes nothing. */
static bool may_quote_its_param(const FieldHolder *holder, Bytes message)
{
    size_t plain = 0;
    while (plain < message.size && !g_ascii_isdigit(message.data[plain]))
        plain++;
    Bytes param = plain < message.size ? string_member(holder->text, "param") : (Bytes){0};
    if (param.size == 0)
        return false;
    const char *bracket = memrchr(param.data, '[', param.size - 1);
    if (bracket)
        param = (Bytes){bracket + 1, (size_t)(param.data + param.size - bracket) - strlen("[]")};
    for (const Rule *rule = rules; rule < rules + G_N_ELEMENTS(rules); rule++) {
        if (is(param, rule->key) && !rule->within && !rule->object && !rule->path)
            return true;
    }
    return false;
}

static bool filter[FIELD_FILTER_SIZE];

static void fill_filter(void)
{
    for (size_t i = 0; i < G_N_ELEMENTS(rules); i++)
        filter[field_filter_slot(bytes_of(rules[i].key))] = true;
}

const bool *sensitive_key_filter(void)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, fill_filter);
    return filter;
}

bool field_is_sensitive(const FieldHolder *holder, Bytes key, Bytes value)
{
    bool in_metadata = is(holder->name, "metadata");
    bool type_known = false;
    Bytes type = {0};
    for (const Rule *rule = rules; rule < rules + G_N_ELEMENTS(rules); rule++) {
        if (rule->key[0] != key.data[0] || !is(key, rule->key) ||
            (in_metadata && !rule->in_metadata_too))
            continue;
        if ((rule->within && !is(holder->name, rule->within)) ||
            (rule->path && (!holder->path || fnmatch(rule->path, holder->path, 0) != 0)) ||
            (rule->test && !rule->test(holder, value)))
            continue;
        if (rule->object && !type_known) {
            type = type_of(holder);
            type_known = true;
        }
        if (!rule->object || is(type, rule->object))
            return true;
    }
    return false;
}
