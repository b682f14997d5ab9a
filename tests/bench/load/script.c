#include "script.h"

#include "base/clock.h"
#include "base/crypto.h"

#include <inttypes.h>
#include <stdio.h>

typedef enum {
    PIECE_TEXT,
    PIECE_NOW,
    PIECE_VALUE,
    PIECE_TOKEN,
} PieceKind;

typedef struct {
    PieceKind kind;
    Bytes text;
    uint64_t name_hash;
} Piece;

typedef struct {
    char *text;
    GArray *head, *body; /* of Piece */
    size_t value_turn;   /* how many templates before this one take a value */
} Template;

struct Script {
    const ScriptConfig *config;
    GPtrArray *templates;
    char **values;
    size_t value_count;
    size_t value_turns; /* how many templates take a value */
    GString *body;
};

/* What the marks of one request stand for. */
typedef struct {
    char now[24];
    const char *value;
    uint64_t dice;
} Filling;

static Piece mark_named(const char *name)
{
    if (same(name, "now"))
        return (Piece){.kind = PIECE_NOW};
    if (same(name, "value"))
        return (Piece){.kind = PIECE_VALUE};
    return (Piece){.kind = PIECE_TOKEN, .name_hash = g_str_hash(name)};
}

static GArray *split(const char *at, const char *end)
{
    GArray *pieces = g_array_new(false, false, sizeof(Piece));
    for (;;) {
        const char *open = memmem(at, (size_t)(end - at), "{{", 2);
        const char *close = open ? memmem(open, (size_t)(end - open), "}}", 2) : NULL;
        Piece text = {.kind = PIECE_TEXT, .text = {at, (size_t)((close ? open : end) - at)}};
        g_array_append_val(pieces, text);
        if (!close)
            return pieces;
        g_autofree char *name = g_strndup(open + 2, (size_t)(close - open - 2));
        Piece mark = mark_named(name);
        g_array_append_val(pieces, mark);
        at = close + 2;
    }
}

static void template_free(void *item)
{
    Template *template = item;
    g_clear_pointer(&template->head, g_array_unref);
    g_clear_pointer(&template->body, g_array_unref);
    g_free(template->text);
    g_free(template);
}

static bool read_file(const char *path, char **text, Error *error)
{
    g_autoptr(GError) problem = NULL;
    return g_file_get_contents(path, text, NULL, &problem) ||
           fail(error, ERROR_INVALID, "%s", problem->message);
}

static bool add_template(Script *script, const char *path, Error *error)
{
    Template *template = g_new0(Template, 1);
    g_ptr_array_add(script->templates, template);
    if (!read_file(path, &template->text, error))
        return false;
    const char *text = template->text;
    const char *blank = strstr(text, "\r\n\r\n");
    if (!blank)
        return fail(error, ERROR_INVALID, "%s has no blank line (CR LF) after its headers.", path);
    if (script->value_count == 0 && strstr(text, "{{value}}"))
        return fail(error, ERROR_INVALID, "%s needs at least one value from --values.", path);

    template->value_turn = script->value_turns;
    script->value_turns += strstr(text, "{{value}}") != NULL;
    template->head = split(text, blank + strlen("\r\n"));
    template->body = split(blank + strlen("\r\n\r\n"), strchr(text, '\0'));
    return true;
}

static bool read_values(Script *script, const char *path, Error *error)
{
    g_autofree char *text = NULL;
    if (!read_file(path, &text, error))
        return false;
    script->values = g_strsplit_set(g_strchomp(text), "\n", -1);
    script->value_count = g_strv_length(script->values);
    return true;
}

Script *script_load(const ScriptConfig *config, Error *error)
{
    g_autoptr(Script) script = g_new(Script, 1);
    *script = (Script){.config = config,
                       .templates = g_ptr_array_new_with_free_func(template_free),
                       .body = g_string_new(NULL)};
    if (config->values_path && !read_values(script, config->values_path, error))
        return NULL;
    for (char **path = config->template_paths; *path; path++) {
        if (!add_template(script, *path, error))
            return NULL;
    }
    return g_steal_pointer(&script);
}

void script_free(Script *script)
{
    g_ptr_array_unref(script->templates);
    g_strfreev(script->values);
    g_string_free(script->body, true);
    g_free(script);
}

/* SplitMix64: a generator that needs no state but its input. */
static uint64_t mix(uint64_t x)
{
    x += UINT64_C(0x9e3779b97f4a7c15);
    x = (x ^ (x >> 30)) * UINT64_C(0xbf58476d1ce4e5b9);
    x = (x ^ (x >> 27)) * UINT64_C(0x94d049bb133111eb);
    return x ^ (x >> 31);
}

static void append_token(GString *out, uint64_t dice)
{
    static const char letters[] = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
    char token[24];
    for (size_t i = 0; i < sizeof token; i++) {
        dice = i % sizeof dice == 0 ? mix(dice) : dice >> 8 | dice << 56;
        token[i] = letters[(dice & 255) * (sizeof letters - 1) >> 8];
    }
    g_string_append_len(out, token, sizeof token);
}

static void fill(GString *out, const GArray *pieces, const Filling *filling)
{
    g_string_truncate(out, 0);
    for (guint i = 0; i < pieces->len; i++) {
        const Piece *piece = &g_array_index(pieces, Piece, i);
        if (piece->kind == PIECE_TEXT)
            g_string_append_len(out, piece->text.data, (gssize)piece->text.size);
        else if (piece->kind == PIECE_TOKEN)
            append_token(out, filling->dice ^ piece->name_hash);
        else
            g_string_append(out, piece->kind == PIECE_NOW ? filling->now : filling->value);
    }
}

static void append_signature(GString *out, const char *secret, const char *now, Bytes body)
{
    g_autofree char *prefix = g_strconcat(now, ".", NULL);
    g_autofree char *hex = digest_hex(hmac_sha256(bytes_of(secret), bytes_of(prefix), body));
    g_string_append_printf(out, "Stripe-Signature: t=%s,v1=%s\r\n", now, hex);
}

void script_write(Script *script, uint64_t serial, GString *out)
{
    const Template *template = script->templates->pdata[serial % script->templates->len];
    uint64_t turn = serial / script->templates->len * script->value_turns + template->value_turn;
    Filling filling = {.value =
                           script->value_count ? script->values[turn % script->value_count] : "",
                       .dice = mix(mix((uint64_t)script->config->seed) + serial)};
    (void)snprintf(filling.now, sizeof filling.now, "%" PRId64, clock_wall() / SECOND);

    GString *body = script->body;
    fill(body, template->body, &filling);
    fill(out, template->head, &filling);
    if (script->config->secret)
        append_signature(out, script->config->secret, filling.now, bytes_in(body));
    g_string_append_printf(out, "Content-Length: %zu\r\n\r\n", body->len);
    g_string_append_len(out, body->str, (gssize)body->len);
}
