#include "sim/faults.h"

const char *const fault_names[] = {
    NULL,           "lost_reply", "drop_request", "500_before",    "500_after",
    "500_late",     "500_midway", "502_before",   "502_after",     "cut_off",
    "half_json",    "429",        "401",          "409",           "delay",
    "delay_before", "empty_page", "dead_cursor",  "next_page_url",
};

typedef struct {
    FaultKind kind;
    cJSON *options;
    int64_t count, skip, hits;
    Millis until; /* on clock_steady */
    GRand *dice;
} Rule;

struct Faults {
    GPtrArray *rules;
};

static void rule_free(Rule *rule)
{
    cJSON_Delete(rule->options);
    g_rand_free(rule->dice);
    g_free(rule);
}

Faults *faults_new(void)
{
    Faults *faults = g_new0(Faults, 1);
    faults->rules = g_ptr_array_new_with_free_func((GDestroyNotify)rule_free);
    return faults;
}

void faults_free(Faults *faults)
{
    g_ptr_array_unref(faults->rules);
    g_free(faults);
}

bool fault_is_500(FaultKind kind)
{
    return kind == FAULT_500_BEFORE || kind == FAULT_500_AFTER || kind == FAULT_500_LATE ||
           kind == FAULT_500_MIDWAY;
}

static bool creates_and_confirms(const Call *call)
{
    return call_is(call, "POST") && same(call->path, "/v1/payment_intents") &&
           param_is_true(call->params, "confirm");
}

static bool has_cursor(const Call *call)
{
    return json_get(call->params, "starting_after") || json_get(call->params, "ending_before") ||
           json_get(call->params, "page");
}

static bool fits(const Rule *rule, const Call *call, bool will_run)
{
    const char *method = json_string(rule->options, "method");
    const char *path = json_string(rule->options, "path");
    const char *wanted = json_string(rule->options, "query");
    g_autofree char *query = wanted ? g_uri_unescape_string(call->query, NULL) : NULL;
    return (!method || call_is(call, method)) && (!path || g_str_has_prefix(call->path, path)) &&
           (!wanted || (query && strstr(query, wanted))) &&
           (will_run || !fault_is_500(rule->kind)) &&
           (rule->kind != FAULT_500_MIDWAY || creates_and_confirms(call)) &&
           (rule->kind != FAULT_DEAD_CURSOR || has_cursor(call));
}

static bool strikes(Rule *rule)
{
    const cJSON *probability = json_get(rule->options, "probability");
    if (rule->skip > 0) {
        rule->skip--;
        return false;
    }
    return !probability || g_rand_double(rule->dice) < probability->valuedouble;
}

Fault faults_pick(Faults *faults, const Call *call, bool will_run)
{
    EACH (Rule, rule, faults->rules) {
        bool alive = rule->hits != rule->count && clock_steady() < rule->until;
        if (alive && fits(rule, call, will_run) && strikes(rule)) {
            rule->hits++;
            return (Fault){rule->kind, cJSON_Duplicate(rule->options, true)};
        }
    }
    return (Fault){FAULT_NONE, NULL};
}

bool faults_add(Call *call)
{
    const cJSON *options = call->params;
    int kind = name_index(fault_names, FAULT_KINDS, json_string(options, "kind"));
    if (kind < 0) {
        g_autoptr(GString) names = g_string_new(NULL);
        for (int i = FAULT_NONE + 1; i < FAULT_KINDS; i++)
            g_string_append_printf(names, " %s", fault_names[i]);
        return refuse(call, NULL, "kind", "kind must be one of:%s.", names->str);
    }
    bool timed = json_get(options, "duration_ms");
    Rule *rule = g_new0(Rule, 1);
    rule->kind = (FaultKind)kind;
    rule->options = cJSON_Duplicate(options, true);
    rule->count = json_int(options, "count", timed || json_get(options, "probability") ? -1 : 1);
    rule->skip = json_int(options, "skip", 0);
    rule->until = timed ? clock_steady() + json_int(options, "duration_ms", 0) : INT64_MAX;
    rule->dice = g_rand_new_with_seed((guint32)json_int(options, "seed", 0));
    g_ptr_array_add(call->sim->faults->rules, rule);
    return reply_tree(call, options);
}

bool faults_list(Call *call)
{
    g_autoptr(cJSON) list = cJSON_CreateObject();
    cJSON *data = tree_set(list, "data", cJSON_CreateArray());
    EACH (const Rule, rule, call->sim->faults->rules) {
        cJSON *shown = cJSON_Duplicate(rule->options, true);
        tree_set_int(shown, "count", rule->count);
        tree_set_int(shown, "hits", rule->hits);
        cJSON_AddItemToArray(data, shown);
    }
    tree_set_int(list, "held", timers_held(call->sim->timers));
    tree_set_int(list, "delayed", timers_delayed(call->sim->timers));
    return reply_tree(call, list);
}

bool faults_clear(Call *call)
{
    g_ptr_array_set_size(call->sim->faults->rules, 0);
    return faults_list(call);
}
