#include "base/json_text.h"

enum {
    ESCAPE_SIZE = sizeof "\\u0000" - 1
};

JsonScanner json_scanner(Bytes text)
{
    /* cJSON skips a byte-order mark, so the scanner does too. Both must read the same values. */
    if (text.size >= 3 && memcmp(text.data, "\xEF\xBB\xBF", 3) == 0)
        text = (Bytes){text.data + 3, text.size - 3};
    return (JsonScanner){text.data, text.data ? text.data + text.size : NULL};
}

static bool is_filler(char c)
{
    return (unsigned char)c <= ' ' || c == ',' || c == ':';
}

static const char *closing_quote(const char *start, const char *end)
{
    for (const char *quote = start; (quote = memchr(quote, '"', (size_t)(end - quote))); quote++) {
        const char *run = quote;
        while (run > start && run[-1] == '\\')
            run--;
        if ((quote - run) % 2 == 0)
            return quote;
    }
    return end;
}

JsonToken json_scan(JsonScanner *scanner)
{
    const char *at = scanner->at;
    const char *end = scanner->end;
    while (at < end && is_filler(*at))
        at++;
    scanner->at = at;
    if (at == end)
        return (JsonToken){JSON_END, {at, 0}};

    const char *start = at++;
    JsonTokenKind kind = *start == '-' || g_ascii_isdigit(*start) ? JSON_NUMBER : JSON_WORD;
    if (*start == '"') {
        const char *quote = closing_quote(at, end);
        const char *next = scanner->at = quote + (quote < end);
        while (next < end && (unsigned char)*next <= ' ')
            next++;
        kind = next < end && *next == ':' ? JSON_KEY : JSON_STRING;
        return (JsonToken){kind, {at, (size_t)(quote - at)}};
    }
    if (*start == '{' || *start == '[') {
        kind = JSON_OPEN;
    } else if (*start == '}' || *start == ']') {
        kind = JSON_CLOSE;
    } else {
        while (at < end && !is_filler(*at) && *at != '}' && *at != ']' && *at != '"')
            at++;
    }
    scanner->at = at;
    return (JsonToken){kind, {start, (size_t)(at - start)}};
}

bool json_has_more_values(Bytes text, size_t limit)
{
    size_t count = 0;
    JsonScanner scanner = json_scanner(text);
    while (text.size > limit && count <= limit && scanner.at < scanner.end) {
        JsonTokenKind kind = json_scan(&scanner).kind;
        count += kind != JSON_KEY && kind != JSON_CLOSE && kind != JSON_END;
    }
    return count > limit;
}

/* Called just inside a bracket. Only quotes and brackets matter here, so it needs no tokens. */
static void skip_to_close(JsonScanner *scanner)
{
    const char *at = scanner->at;
    for (size_t depth = 1; depth > 0 && at < scanner->end;) {
        char c = *at++;
        if (c == '"') {
            at = closing_quote(at, scanner->end);
            at += at < scanner->end;
        } else if (c == '{' || c == '[') {
            depth++;
        } else if (c == '}' || c == ']') {
            depth--;
        }
    }
    scanner->at = at;
}

Bytes json_text_next(JsonScanner *elements)
{
    JsonToken token = json_scan(elements);
    if (token.kind == JSON_END || token.kind == JSON_CLOSE)
        return (Bytes){0};
    if (token.kind == JSON_OPEN)
        skip_to_close(elements);
    const char *start = token.text.data - (token.kind == JSON_STRING);
    return (Bytes){start, (size_t)(elements->at - start)};
}

JsonScanner json_text_elements(Bytes array)
{
    JsonScanner scanner = json_scanner(array);
    if (json_scan(&scanner).kind != JSON_OPEN)
        scanner.at = scanner.end;
    return scanner;
}

static bool spells(Bytes name, const char *key)
{
    if (!memchr(name.data, '\\', name.size))
        return bytes_equal(name, bytes_of(key));
    g_autoptr(cJSON) unescaped = cJSON_ParseWithLength(name.data - 1, name.size + 2);
    return same(cJSON_GetStringValue(unescaped), key);
}

Bytes json_text_from_member(Bytes object, const char *key)
{
    JsonScanner scanner = json_text_elements(object);
    for (JsonToken name; (name = json_scan(&scanner)).kind == JSON_KEY; json_text_next(&scanner)) {
        if (spells(name.text, key))
            return (Bytes){scanner.at, (size_t)(scanner.end - scanner.at)};
    }
    return (Bytes){0};
}

Bytes json_text_member(Bytes object, const char *key)
{
    JsonScanner scanner = json_scanner(json_text_from_member(object, key));
    return json_text_next(&scanner);
}

/* The UTF-16 unit that a \u escape at `at` stands for, or 0. */
static unsigned escaped_unit(const char *at, const char *end)
{
    if (end - at < ESCAPE_SIZE || at[0] != '\\' || at[1] != 'u')
        return 0;
    unsigned unit = 0;
    for (int i = 2; i < ESCAPE_SIZE; i++) {
        if (!g_ascii_isxdigit(at[i]))
            return 0;
        unit = unit * 16 + (unsigned)g_ascii_xdigit_value(at[i]);
    }
    return unit;
}

const char *json_find_bad_escape(Bytes text)
{
    const char *end = text.data + text.size;
    for (const char *at = text.data; (at = memchr(at, '\\', (size_t)(end - at)));) {
        if (end - at < ESCAPE_SIZE)
            return NULL;
        unsigned unit = escaped_unit(at, end);
        bool high = (unit & 0xFC00) == 0xD800;
        if (at[1] != 'u')
            at += 2;
        else if (high && (escaped_unit(at + ESCAPE_SIZE, end) & 0xFC00) == 0xDC00)
            at += ESCAPE_SIZE + ESCAPE_SIZE;
        else if (unit == 0 || (unit & 0xF800) == 0xD800)
            return at;
        else
            at += ESCAPE_SIZE;
    }
    return NULL;
}

void json_repair_escapes(GString *text)
{
    size_t done = 0;
    for (const char *bad;
         (bad = json_find_bad_escape((Bytes){text->str + done, text->len - done}));) {
        done = (size_t)(bad - text->str);
        /* Without four hex digits, only the \u is overwritten. What follows it may be part of a
         * UTF-8 character, or the string's closing quote. */
        bool has_digits = strspn(bad + 2, G_CSET_DIGITS "abcdefABCDEF") >= 4;
        g_string_overwrite(text, done, has_digits ? "\\ufffd" : "??");
    }
}
