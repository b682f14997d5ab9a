/* The step of migration 007: blanks what 0.1.0 stored, by the rules that now apply on the way in.
 */
#include "upgrade/upgrade.h"

#include "base/json.h"
#include "base/json_text.h"
#include "base/redact.h"
#include "core/operation.h"
#include "stripe/secrets.h"

static GPtrArray *new_column(void)
{
    return g_ptr_array_new_with_free_func(g_free);
}

static void blank_requests(Db *db, const DbRows *rows, const void *context)
{
    const char *hash_key = ((const Config *)context)->stripe_api_key;
    g_autoptr(GPtrArray) addresses = new_column();
    g_autoptr(GPtrArray) all_params = new_column();
    g_autoptr(GPtrArray) hashes = new_column();
    for (int row = 0; row < db_count(rows); row++) {
        Bytes stored = bytes_of(db_get_text(rows, row, "params"));
        g_autoptr(GString) blanked = redact_params(stored, db_get_text(rows, row, "path"));
        if (bytes_equal(bytes_in(blanked), stored))
            continue;
        /* A hash covers the parameters as they were sent, so an old one still holds. Where there
         * is none, nothing had been blanked, and the stored parameters are the ones sent. */
        char *hash = g_strdup(db_get_text(rows, row, "secrets_hash"));
        if (!hash && hash_key)
            hash = secrets_hash(hash_key, db_get_text(rows, row, "reference"), stored);
        g_ptr_array_add(addresses, g_strdup(db_get_text(rows, row, "address")));
        g_ptr_array_add(all_params, g_strdup(blanked->str));
        g_ptr_array_add(hashes, hash);
    }
    if (addresses->len > 0)
        db_send(db, SQL_UPGRADE_BLANK_REQUESTS,
                DB_ARGS(db_texts(addresses), db_texts(all_params), db_texts(hashes),
                        db_int(SIGN_HALTED)));
}

static void replace_part(GString *document, Bytes part, const char *replacement)
{
    gssize position = part.data - document->str;
    g_string_erase(document, position, (gssize)part.size);
    g_string_insert(document, position, replacement);
}

/* A waiting callback holds an operation, whose path gives some of its parameters away. */
static void blank_callback(GString *callback)
{
    g_autoptr(cJSON) path = json_parse(json_text_member(bytes_in(callback), "path"));
    Bytes params = json_text_member(bytes_in(callback), "params");
    if (!params.data)
        return;
    g_autoptr(GString) blanked = redact_params(params, cJSON_GetStringValue(path));
    replace_part(callback, params, blanked->str);
}

static void blank_attempt(GString *detail, const char *params)
{
    Bytes quoted = json_text_member(bytes_in(detail), "message");
    if (quoted.size < strlen("\"\"") || quoted.data[0] != '"')
        return;
    Bytes stored = {quoted.data + 1, quoted.size - 2};
    g_autofree char *message = g_strndup(stored.data, stored.size);
    replace_part(detail, stored, redact_reply_message(message, params));
}

static char *blanked_document(const DbRows *rows, int row)
{
    const char *stored = db_get_text(rows, row, "document");
    if (!stored)
        return NULL;
    GString *document = redact_json(bytes_of(stored));
    if (same(db_get_text(rows, row, "place"), "outbox"))
        blank_callback(document);
    if (db_get_text(rows, row, "params"))
        blank_attempt(document, db_get_text(rows, row, "params"));
    return g_string_free(document, false);
}

static void blank_texts(Db *db, const DbRows *rows, const void *context G_GNUC_UNUSED)
{
    g_autoptr(GPtrArray) places = new_column();
    g_autoptr(GPtrArray) addresses = new_column();
    g_autoptr(GPtrArray) documents = new_column();
    g_autoptr(GPtrArray) notes = new_column();
    for (int row = 0; row < db_count(rows); row++) {
        const char *stored_note = db_get_text(rows, row, "note");
        g_autofree char *note = stored_note ? redact_text(stored_note) : NULL;
        g_autofree char *document = blanked_document(rows, row);
        if (g_strcmp0(note, stored_note) == 0 &&
            g_strcmp0(document, db_get_text(rows, row, "document")) == 0)
            continue;
        g_ptr_array_add(places, g_strdup(db_get_text(rows, row, "place")));
        g_ptr_array_add(addresses, g_strdup(db_get_text(rows, row, "address")));
        g_ptr_array_add(documents, g_steal_pointer(&document));
        g_ptr_array_add(notes, g_steal_pointer(&note));
    }
    if (places->len > 0)
        db_send(
            db, SQL_UPGRADE_BLANK_TEXTS,
            DB_ARGS(db_texts(places), db_texts(addresses), db_texts(documents), db_texts(notes)));
}

bool upgrade_blank_stored_data(Db *db, const Config *config, Error *error)
{
    /* The requests come first, because the timeline's messages go by what they had blanked. */
    db_send(db, SQL_UPGRADE_UNSEAL_REPORTS, NO_ARGS);
    return upgrade_each_batch(db, SQL_UPGRADE_REQUESTS, blank_requests, config, error) &&
           upgrade_each_batch(db, SQL_UPGRADE_TEXTS, blank_texts, NULL, error) &&
           db_query(db, SQL_UPGRADE_SEAL_REPORTS, NO_ARGS, error);
}
