/* Slicing, repairing and redacting JSON text, held against cJSON's reading of it. */
#include "base/json.h"
#include "base/json_text.h"
#include "base/json_write.h"
#include "base/redact.h"
#include "fuzz.h"

#define PLANTED "sk_live_plantedByTheFuzzer"

static bool has_same_shape(const cJSON *a, const cJSON *b)
{
    if (cJSON_IsObject(a) != cJSON_IsObject(b) || cJSON_IsArray(a) != cJSON_IsArray(b))
        return false;
    for (a = a->child, b = b->child; a && b; a = a->next, b = b->next) {
        if (!has_same_shape(a, b))
            return false;
    }
    return !a && !b;
}

/* Each value's slice is that value. */
static void check_slices(const cJSON *value, Bytes text)
{
    g_autoptr(cJSON) reread = json_parse(text);
    holds(reread && has_same_shape(value, reread));
    holds(!cJSON_IsString(value) || same(value->valuestring, reread->valuestring));
    holds(!cJSON_IsNumber(value) || bytes_equal(bytes_of(value->valuestring), text));
    JsonScanner elements = json_text_elements(text);
    for (const cJSON *child = value->child; child; child = child->next) {
        check_slices(child, child->string ? json_text_member(text, child->string)
                                          : json_text_next(&elements));
    }
}

static void check_canonical(const cJSON *tree)
{
    Error error = {0};
    g_autoptr(GString) once = g_string_new(NULL);
    g_autoptr(GString) twice = g_string_new(NULL);
    json_put_canonical(once, NULL, tree);
    g_autoptr(cJSON) reread = json_parse_input(bytes_in(once), &error);
    holds(reread);
    json_put_canonical(twice, NULL, reread);
    holds(g_string_equal(once, twice));
}

static void check_redaction(const cJSON *tree, Bytes text)
{
    g_autoptr(GString) redacted = redact_json(text);
    g_autoptr(cJSON) reread = json_parse(bytes_in(redacted));
    holds(reread && has_same_shape(tree, reread) && is_text(bytes_in(redacted)));

    /* Nothing that comes before a secret can hide it. */
    g_autofree char *longer = g_strdup_printf(
        "[%.*s, {\"client_secret\": \"plantedToo\"}, \"" PLANTED "\"]", (int)text.size, text.data);
    g_autoptr(GString) blanked = redact_json(bytes_of(longer));
    holds(g_str_has_suffix(blanked->str, "\"" REDACTED "\"}, \"" REDACTED "\"]"));
}

static void check_any_text(Bytes text)
{
    g_autoptr(GString) redacted = redact_json(text);
    holds(strstr(redacted->str, REDACTED) || memchr(text.data, '\0', text.size) ||
          bytes_equal(bytes_in(redacted), text));

    g_autoptr(GString) repaired = g_string_new_len(text.data, (gssize)text.size);
    json_repair_escapes(repaired);
    holds(repaired->len == text.size && !json_find_bad_escape(bytes_in(repaired)));

    Bytes member = json_text_member(text, "data");
    holds(!member.data ||
          (member.data >= text.data && member.data + member.size <= text.data + text.size));
}

int LLVMFuzzerTestOneInput(const char *data, size_t size)
{
    Bytes text = {data, size};
    check_any_text(text);

    Error error = {0};
    g_autoptr(cJSON) tree = json_parse_input(text, &error);
    if (!tree) {
        holds(error.kind == ERROR_INVALID && is_text(bytes_of(error.message)));
        return 0;
    }
    check_slices(tree, text);
    check_canonical(tree);
    check_redaction(tree, text);
    return 0;
}
