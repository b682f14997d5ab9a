#include "sim/ledger.h"

#include "base/crypto.h"
#include "base/json_write.h"
#include "sim/transport.h"

enum {
    KEPT_BODY_BYTES = 2000,
    KEPT_READS = 1000
};

struct Ledger {
    GPtrArray *writes;
    GStringChunk *strings;
    GHashTable *reads_by_path;
    GQueue recent_reads;
};

Ledger *ledger_new(void)
{
    Ledger *ledger = g_new0(Ledger, 1);
    ledger->writes = g_ptr_array_new_with_free_func(g_free);
    ledger->strings = g_string_chunk_new(1 << 16);
    ledger->reads_by_path = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    return ledger;
}

void ledger_free(Ledger *ledger)
{
    g_ptr_array_unref(ledger->writes);
    g_string_chunk_free(ledger->strings);
    g_hash_table_unref(ledger->reads_by_path);
    g_queue_clear_full(&ledger->recent_reads, g_free);
    g_free(ledger);
}

static const char *keep(Ledger *ledger, const char *text)
{
    return text ? g_string_chunk_insert(ledger->strings, text) : NULL;
}

static void count_read(Ledger *ledger, const Call *call)
{
    int64_t *count = g_hash_table_lookup(ledger->reads_by_path, call->path);
    if (!count) {
        count = g_new0(int64_t, 1);
        g_hash_table_insert(ledger->reads_by_path, g_strdup(call->path), count);
    }
    ++*count;
    g_queue_push_tail(&ledger->recent_reads,
                      g_strconcat(call->path, *call->query ? "?" : "", call->query, NULL));
    if (ledger->recent_reads.length > KEPT_READS)
        g_free(g_queue_pop_head(&ledger->recent_reads));
}

LedgerEntry *ledger_note(const Call *call, const HttpRequest *request, const char *fault)
{
    Ledger *ledger = call->sim->ledger;
    if (call_is(call, "GET")) {
        count_read(ledger, call);
        return NULL;
    }
    Bytes body = http_body(request);
    g_autofree char *hash = digest_hex(sha256(body));
    g_autofree char *start = g_strndup(body.data, MIN(body.size, KEPT_BODY_BYTES));
    const char *key = call->api_key;
    LedgerEntry entry = {
        .time = clock_now() - transport_age(request),
        .method = keep(ledger, call->method),
        .path = keep(ledger, call->path),
        .account = call->account && call->account->platform ? call->account->id : NULL,
        .api_key = key ? keep(ledger, key + MAX(strlen(key), 4) - 4) : NULL,
        .version = keep(ledger, http_header(request, "Stripe-Version")),
        .idempotency_key = keep(ledger, http_header(request, "Idempotency-Key")),
        .body = keep(ledger, start),
        .body_hash = keep(ledger, hash),
        .operation = keep(ledger, json_string(json_get(call->params, "metadata"), OPERATION_KEY)),
        .request_id = keep(ledger, call->request_id),
        .fault = fault,
        .outcome = "no_effect",
    };
    LedgerEntry *kept = g_memdup2(&entry, sizeof entry);
    g_ptr_array_add(ledger->writes, kept);
    return kept;
}

void ledger_settle(LedgerEntry *entry, const Call *call, const char *outcome)
{
    if (!entry || (!call->object && call->status != 200 && same(outcome, "executed")))
        return;
    entry->outcome = outcome;
    entry->object = keep(call->sim->ledger, call->object);
}

static bool passes(const cJSON *filters, const char *name, const char *value)
{
    return !json_get(filters, name) || same(json_string(filters, name), value);
}

static bool entry_fits(const LedgerEntry *entry, const cJSON *filters)
{
    const char *path = json_string(filters, "path");
    return passes(filters, "idempotency_key", entry->idempotency_key) &&
           passes(filters, "operation", entry->operation) &&
           passes(filters, "method", entry->method) && passes(filters, "object", entry->object) &&
           passes(filters, "account", entry->account) &&
           passes(filters, "outcome", entry->outcome) &&
           (!path || g_str_has_prefix(entry->path, path));
}

static void write_entry(GString *out, const LedgerEntry *entry, int64_t sequence)
{
    json_begin_object(out, NULL);
    json_put_int(out, "sequence", sequence);
    json_put_int(out, "time_ms", entry->time);
    json_put_string(out, "method", entry->method);
    json_put_string(out, "path", entry->path);
    json_put_string(out, "account", entry->account);
    json_put_string(out, "api_key", entry->api_key);
    json_put_string(out, "stripe_version", entry->version);
    json_put_string(out, "idempotency_key", entry->idempotency_key);
    json_put_string(out, "body", entry->body);
    json_put_string(out, "body_hash", entry->body_hash);
    json_put_string(out, "operation", entry->operation);
    json_put_string(out, "request_id", entry->request_id);
    json_put_int(out, "status", entry->status);
    json_put_string(out, "fault", entry->fault);
    json_put_string(out, "object", entry->object);
    json_put_string(out, "outcome", entry->outcome);
    json_end_object(out);
}

bool ledger_list_writes(Call *call)
{
    const GPtrArray *writes = call->sim->ledger->writes;
    int64_t after = param_int(call->params, "after", 0);
    int64_t room = param_int(call->params, "limit", 1000);
    int64_t total = 0;
    GString *out = json_new_object();
    json_begin_array(out, "data");
    for (int64_t sequence = 1; sequence <= writes->len; sequence++) {
        const LedgerEntry *entry = writes->pdata[sequence - 1];
        if (!entry_fits(entry, call->params))
            continue;
        total++;
        if (sequence > after && room-- > 0)
            write_entry(out, entry, sequence);
    }
    json_end_array(out);
    json_put_bool(out, "has_more", room < 0);
    json_put_int(out, "total", total);
    return reply_text(call, json_end_object(out));
}

bool ledger_show_reads(Call *call)
{
    Ledger *ledger = call->sim->ledger;
    GString *out = json_new_object();
    int64_t total = 0;
    GHashTableIter paths;
    g_hash_table_iter_init(&paths, ledger->reads_by_path);
    json_begin_object(out, "by_path");
    for (void *path, *count; g_hash_table_iter_next(&paths, &path, &count);) {
        json_put_int(out, path, *(int64_t *)count);
        total += *(int64_t *)count;
    }
    json_end_object(out);
    json_put_int(out, "total", total);
    json_begin_array(out, "recent");
    for (const GList *read = ledger->recent_reads.head; read; read = read->next)
        json_put_string(out, NULL, read->data);
    return reply_text(call, json_end_object(json_end_array(out)));
}

bool ledger_reset_reads(Call *call)
{
    g_hash_table_remove_all(call->sim->ledger->reads_by_path);
    g_queue_clear_full(&call->sim->ledger->recent_reads, g_free);
    return ledger_show_reads(call);
}
