#include "base/redact.h"

#include "base/json_text.h"
#include "base/sensitive_fields.h"

enum {
    TRACKED_DEPTH = 64,
    LONGEST_USUAL_KEY = 24, /* a longer key may be a secret, pasted as a name */
    SHORTEST_SECRET = 8,    /* after its prefix; a bare "sk_live_" is only prose */
    GROUPED_CARD_SIZE = sizeof "4242 4242 4242 4242" - 1,
};

typedef struct {
    GString *out;
    const char *copied_to;
} Copy;

static void blank(Copy *copy, Bytes secret, const char *replacement)
{
    g_string_append_len(copy->out, copy->copied_to, secret.data - copy->copied_to);
    g_string_append(copy->out, replacement);
    copy->copied_to = secret.data + secret.size;
}

static bool starts_with(Bytes text, const char *prefix)
{
    return text.data[0] == prefix[0] && text.size >= strlen(prefix) &&
           memcmp(text.data, prefix, strlen(prefix)) == 0;
}

/* In free text, sixteen bare digits may be an order number. So only digits that are grouped as on a
 * card, as in 4242 4242 4242 4242, count as a card number. */
static bool is_grouped_card(const char *at, const char *end)
{
    if (end - at < GROUPED_CARD_SIZE || (at[4] != ' ' && at[4] != '-'))
        return false;
    const char *after = at + GROUPED_CARD_SIZE;
    bool goes_on = after < end && (g_ascii_isalnum(*after) || *after == '-');
    return at[9] == at[4] && at[14] == at[4] && !goes_on &&
           is_card_number((Bytes){at, GROUPED_CARD_SIZE});
}

static bool follows_digit_group(Bytes text, const char *at)
{
    return at - text.data >= 2 && at[-1] == '-' && g_ascii_isdigit(at[-2]);
}

/* A callback's signing secret is base64, so it runs on past the end of a word. */
static Bytes with_base64(Bytes *word, const char *end)
{
    const char *at = word->data + word->size;
    while (starts_with(*word, "whsec_") && at < end &&
           (g_ascii_isalnum(*at) || *at == '+' || *at == '/' || *at == '='))
        at++;
    word->size = (size_t)(at - word->data);
    return *word;
}

static bool is_secret_word(Bytes word)
{
    static const char *const keys[] = {"sk_live_", "sk_test_", "sk_org_",  "rk_live_", "rk_test_",
                                       "rkcs_",    "ek_live_", "ek_test_", "whsec_"};
    static const char *const owners[] = {"pi_", "seti_", "cs_", "src_", "vs_", "fcsess_"};
    for (size_t i = 0; i < G_N_ELEMENTS(keys); i++) {
        if (starts_with(word, keys[i]))
            return word.size >= strlen(keys[i]) + SHORTEST_SECRET;
    }
    for (size_t i = 0; i < G_N_ELEMENTS(owners); i++) {
        if (starts_with(word, owners[i]))
            return memmem(word.data, word.size - 1, "_secret_", strlen("_secret_")) != NULL;
    }
    return false;
}

/* How many bytes to skip at a character that cannot start a word. An escape such as \n or %3D is
 * skipped whole, or its last letters would hide the sk_live_ that follows it. */
static size_t separator_size(const char *at, const char *end)
{
    size_t size = 1;
    if (*at == '\\')
        size = end - at > 1 && at[1] == 'u' ? 6 : 2;
    else if (*at == '%' && end - at > 2 && g_ascii_isxdigit(at[1]) && g_ascii_isxdigit(at[2]))
        size = end - at > 4 && memcmp(at, "%253D", 5) == 0 ? 5 : 3;
    return MIN(size, (size_t)(end - at));
}

static void blank_shapes(Copy *copy, Bytes text)
{
    if (text.size < strlen("whsec_") + SHORTEST_SECRET)
        return;
    const char *end = text.data + text.size;
    for (const char *at = text.data; at < end;) {
        Bytes word = {at, 0};
        while (at < end && (g_ascii_isalnum(*at) || *at == '_'))
            at++;
        word.size = (size_t)(at - word.data);
        if (word.size == 0) {
            at += separator_size(at, end);
        } else if (word.size == 4 && !follows_digit_group(text, word.data) &&
                   is_grouped_card(word.data, end)) {
            at = word.data + GROUPED_CARD_SIZE;
            blank(copy, (Bytes){word.data, GROUPED_CARD_SIZE}, REDACTED);
        } else if (word.size >= strlen("whsec_") && is_secret_word(with_base64(&word, end))) {
            at = word.data + word.size;
            blank(copy, word, REDACTED);
        }
    }
}

static GString *finish(Copy *copy, Bytes source)
{
    if (source.data)
        blank(copy, (Bytes){source.data + source.size, 0}, "");
    return copy->out;
}

/* Whether the key stands for a list's element. In JSON an element has no key, and in a form its key
 * is its position, as in cards[0]. */
static bool names_an_element(Bytes key)
{
    return key.size == 0 || g_ascii_isdigit(key.data[0]);
}

GString *redact_params(Bytes json, const char *path)
{
    const bool *suspect = sensitive_key_filter();
    Copy copy = {g_string_sized_new(json.size), json.data};
    FieldHolder holders[TRACKED_DEPTH] = {0};
    FieldHolder *holder = holders;
    size_t depth = 0;
    Bytes key = {0};
    JsonScanner scanner = json_scanner(json);
    for (JsonToken token; (token = json_scan(&scanner)).kind != JSON_END;) {
        if (token.kind == JSON_KEY) {
            key = token.text;
            if (key.size > LONGEST_USUAL_KEY)
                blank_shapes(&copy, key);
            continue;
        }
        if (token.kind == JSON_OPEN) {
            const FieldHolder *outer = holder;
            holder = &holders[++depth % TRACKED_DEPTH];
            *holder =
                (FieldHolder){.name = names_an_element(key) ? outer->name : key,
                              .text = {token.text.data, (size_t)(scanner.end - token.text.data)},
                              .outer_text = outer->text,
                              .path = depth == 1 ? path : NULL};
        } else if (token.kind == JSON_CLOSE) {
            depth -= depth > 0;
            holder = &holders[depth % TRACKED_DEPTH];
        } else if (token.kind != JSON_WORD && token.text.size > 0 && key.size > 0 &&
                   suspect[field_filter_slot(key)] && field_is_sensitive(holder, key, token.text)) {
            blank(&copy, token.text, token.kind == JSON_STRING ? REDACTED : "\"" REDACTED "\"");
        } else {
            if (bytes_equal(key, bytes_of("object")))
                holder->type = token.text;
            blank_shapes(&copy, token.text);
        }
        key = (Bytes){0};
    }
    return finish(&copy, json);
}

GString *redact_json(Bytes json)
{
    return redact_params(json, NULL);
}

char *redact_text(const char *text)
{
    Copy copy = {g_string_new(NULL), text};
    blank_shapes(&copy, bytes_of(text));
    return g_string_free(finish(&copy, bytes_of(text)), false);
}

const char *redact_reply_message(const char *message, const char *params)
{
    return message && strstr(params, REDACTED) ? REDACTED : message;
}
