/* Brings back the operations that a restore has forgotten. Stripe's events still carry their ids,
 * and an id follows from its reference, so they are found when that reference is next used. */
#include "base/json_write.h"
#include "core/admission.h"
#include "core/naming.h"
#include "service/books.h"
#include "service/identity.h"
#include "service/recovery.h"

static char *family_of(const Books *books, const Operation *call)
{
    return naming_family(credentials_of(books->service)->tenant.seed, call->reference);
}

static bool goes_under_its_own_key(const Operation *call)
{
    return call->way == WAY_GATEWAY && call->callers_key && !call->supersedes;
}

Forgotten books_ask_forgotten(Books *books, const GPtrArray *calls)
{
    if (calls->len == 0)
        return (Forgotten){0};
    g_autoptr(GPtrArray) families = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GPtrArray) keys = g_ptr_array_new();
    g_autoptr(GPtrArray) accounts = g_ptr_array_new();
    g_autoptr(GPtrArray) distinct_accounts = g_ptr_array_new();
    EACH (const Operation, call, calls) {
        g_ptr_array_add(families, family_of(books, call));
        g_ptr_array_add(keys, goes_under_its_own_key(call) ? (char *)call->idempotency_key : NULL);
        g_ptr_array_add(accounts, (char *)call->account);
        if (!g_ptr_array_find_with_equal_func(distinct_accounts, call->account, g_str_equal, NULL))
            g_ptr_array_add(distinct_accounts, (char *)call->account);
    }
    const DbRows *behind = recovery_send_behind(books->db, distinct_accounts);
    return (Forgotten){behind,
                       db_send(books->db, "recovery/forgotten",
                               DB_ARGS(db_texts(families), db_texts(keys), db_texts(accounts)))};
}

bool books_is_behind(const Books *books, const char *account)
{
    return g_ptr_array_find_with_equal_func(books->behind, account, g_str_equal, NULL);
}

static bool key_is_taken(const Books *books, const Operation *call)
{
    EACH (const Operation, known, books->operations) {
        if (same(known->idempotency_key, call->idempotency_key) &&
            same(known->account, call->account))
            return true;
    }
    return false;
}

/* The forgotten request is taken to be like `call`. Its parameters are known only if `call` is a
 * repeat of that very generation. */
static Operation *stand_in(const Operation *call, const char *family, int64_t generation,
                           const Operation *latest, Millis now)
{
    Operation *operation = operation_copy_request(call);
    g_autofree char *id = naming_id(family, generation);
    g_autofree char *previous = generation > 0 ? naming_id(family, generation - 1) : NULL;
    operation->id = operation_keep(operation, id);
    operation->generation = generation;
    operation->supersedes = operation_keep(
        operation, latest && latest->generation == generation - 1 ? latest->id : previous);
    operation->created = now;
    operation->body = operation->secrets_hash = operation->given_key = NULL;
    operation->target_before = NULL;
    if (generation > 0 || !goes_under_its_own_key(call)) {
        operation->idempotency_key = operation->id;
        operation->callers_key = false;
    }
    if (g_strcmp0(operation->supersedes, call->supersedes) != 0) {
        operation->params = "{}";
        operation->request_hash = NULL;
    }
    return operation;
}

static void restore_reference(Books *books, const Operation *call, const DbRows *forgotten,
                              GPtrArray *restored)
{
    g_autofree char *family = family_of(books, call);
    /* A caller who records it under its old id gives its whole request. */
    if (call->has_callers_id && naming_generation(family, call->id) >= 0)
        return;
    for (int row = 0; row < db_count(forgotten); row++) {
        int64_t generation = naming_generation(family, db_get_text(forgotten, row, "id"));
        Operation *latest = latest_of_reference(call->reference, books->operations);
        if (generation <= (latest ? latest->generation : -1) ||
            (generation == 0 && goes_under_its_own_key(call) && key_is_taken(books, call)))
            continue;
        Operation *operation = stand_in(call, family, generation, latest, books->moment.now);
        operation_restored(operation, db_get_int(forgotten, row, "first_seen"), &books->moment);
        books_add(books, operation);
        books_note(books, operation->id, "restored", "", json_new_object());
        if (latest)
            books_supersede(books, latest, operation);
        g_ptr_array_add(restored, operation);
    }
}

bool books_restore(Books *books, const GPtrArray *calls, Forgotten answers, Error *error)
{
    for (int row = 0; row < db_count(answers.behind); row++)
        g_ptr_array_add(books->behind, (char *)db_get_text(answers.behind, row, "account"));
    if (db_count(answers.forgotten) == 0)
        return true;
    g_autoptr(GPtrArray) restored = g_ptr_array_new();
    EACH (const Operation, call, calls) {
        if (!books_is_behind(books, call->account))
            restore_reference(books, call, answers.forgotten, restored);
    }
    return books_adopt(books, restored, error);
}
