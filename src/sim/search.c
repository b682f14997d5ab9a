#include "base/json_text.h"
#include "base/json_write.h"
#include "sim/lists.h"
#include "sim/pages.h"

enum {
    MAX_CLAUSES = 10,
    MAX_LIMIT = 100
};

#define QUOTED "\"(?:[^\"\\\\]|\\\\.)*\"|'(?:[^'\\\\]|\\\\.)*'"

static const char CLAUSE[] = "\\G\\s*(?:(?<joint>AND|OR)\\s+)?(?<not>-?)(?<field>[a-z_.0-9]+)"
                             "(?:\\[(?<key>" QUOTED ")\\])?(?<operator>[<>]=?|[:~=])"
                             "(?<value>" QUOTED "|-?\\d+|null)\\s*";

typedef struct {
    bool negated;
    char *field, *key, *comparison;
    char *value; /* case-folded; NULL for null */
} Clause;

typedef struct {
    Clause clauses[MAX_CLAUSES];
    size_t count;
    bool any, all; /* which joints were used */
} Query;

static void query_clear(Query *query)
{
    for (size_t i = 0; i < query->count; i++) {
        g_free(query->clauses[i].field);
        g_free(query->clauses[i].key);
        g_free(query->clauses[i].comparison);
        g_free(query->clauses[i].value);
    }
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Query, query_clear)

/* A named part of the match, without its quotes; NULL if it is absent or a bare null. */
static char *part(const GMatchInfo *match, const char *name)
{
    g_autofree char *text = g_match_info_fetch_named(match, name);
    if (!text || !*text || same(text, "null"))
        return NULL;
    if (*text != '"' && *text != '\'')
        return g_steal_pointer(&text);
    GString *content = g_string_new(NULL);
    for (const char *at = text + 1; at[1]; at++)
        g_string_append_c(content, *at == '\\' ? *++at : *at);
    return g_string_free(content, false);
}

static void add_clause(Query *query, const GMatchInfo *match)
{
    g_autofree char *joint = part(match, "joint");
    g_autofree char *negation = part(match, "not");
    g_autofree char *value = part(match, "value");
    query->any |= same(joint, "OR");
    query->all |= query->count > 0 && !same(joint, "OR");
    query->clauses[query->count++] =
        (Clause){negation != NULL, part(match, "field"), part(match, "key"),
                 part(match, "operator"), value ? g_utf8_casefold(value, -1) : NULL};
}

static bool parse_query(Query *query, const char *text)
{
    if (!g_utf8_validate(text, -1, NULL))
        return false;
    g_autoptr(GRegex) grammar = g_regex_new(CLAUSE, 0, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    int end = 0;
    g_regex_match(grammar, text, 0, &match);
    for (; g_match_info_matches(match) && query->count < MAX_CLAUSES;
         g_match_info_next(match, NULL)) {
        add_clause(query, match);
        g_match_info_fetch_pos(match, 0, NULL, &end);
    }
    return query->count > 0 && !text[end] && !(query->any && query->all);
}

static bool compares(const Clause *clause, const char *actual)
{
    const char *comparison = clause->comparison;
    if (!actual || !clause->value)
        return !actual && !clause->value;
    if (*comparison == '<' || *comparison == '>') {
        int64_t left = g_ascii_strtoll(actual, NULL, 10);
        int64_t right = g_ascii_strtoll(clause->value, NULL, 10);
        return left == right ? comparison[1] == '=' : (left < right) == (*comparison == '<');
    }
    g_autofree char *folded = g_utf8_casefold(actual, -1);
    return *comparison == '~' ? strstr(folded, clause->value) != NULL : same(folded, clause->value);
}

static bool query_fits(Bytes json, const void *context)
{
    const Query *query = context;
    for (size_t i = 0; i < query->count; i++) {
        const Clause *clause = &query->clauses[i];
        Bytes field = text_at(json, clause->field);
        g_autofree char *actual =
            text_value(clause->key ? json_text_member(field, clause->key) : field);
        if ((compares(clause, actual) != clause->negated) == query->any)
            return query->any;
    }
    return !query->any;
}

static bool read_query(Call *call, Query *query)
{
    const cJSON *param;
    cJSON_ArrayForEach (param, call->params) {
        if (!has_word("query limit page expand", param->string))
            return refuse_unknown(call, param->string);
    }
    const char *text = json_string(call->params, "query");
    if (!text)
        return refuse_missing(call, "query");
    if (!parse_query(query, text))
        return refuse(call, NULL, "query", "We were unable to parse your search query.");
    for (size_t i = 0; i < query->count; i++) {
        const char *field = query->clauses[i].field;
        if (!resource_has_field(call->resource, field) ||
            (same(field, "created") && has_word("price product", call->resource->type)))
            return refuse(call, NULL, "query", "Field `%s` is an unsupported search field.", field);
    }
    return true;
}

static bool read_page(Call *call, Walk *walk)
{
    const char *token = json_string(call->params, "page");
    if (!token)
        return true;
    g_autofree char *first_query = NULL;
    walk->cursor = page_token_read(call->account, token, &first_query);
    return (walk->cursor && walk->cursor->resource == call->resource &&
            same(first_query, json_string(call->params, "query"))) ||
           refuse(call, NULL, "page", "The page token does not belong to this search.");
}

bool search(Call *call)
{
    g_auto(Query) query = {0};
    Walk walk = {.records = store_list(call->account, call->resource, NULL),
                 .from = INT64_MIN,
                 .to = visible_until(call, "search_lag"),
                 .limit = page_limit(call, MAX_LIMIT),
                 .accept = query_fits,
                 .context = &query};
    if (!walk.limit || !read_query(call, &query) || !read_page(call, &walk))
        return false;
    for (size_t i = 0; i < query.count; i++)
        walk.by_identity |= same(query.clauses[i].field, "created");

    bool has_more;
    g_autoptr(GPtrArray) page = walk_page(&walk, &has_more);
    g_autofree char *next = has_more ? page_token(json_string(call->params, "query"), page) : NULL;
    GString *out = page_begin(page);
    json_put_string(out, "object", "search_result");
    json_put_bool(out, "has_more", has_more);
    json_put_string(out, "next_page", next);
    json_put_string(out, "url", call->path);
    return reply_text(call, json_end_object(out));
}
