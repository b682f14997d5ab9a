/* What was really asked and done, for a test to judge by. */
#pragma once

#include "sim/call.h"

/* The metadata key by which entries and objects can be looked up. */
#define OPERATION_KEY "closeout_operation"

/* Lives as long as the ledger, which owns its strings. */
typedef struct {
    Millis time;
    unsigned status;
    const char *method, *path, *account, *api_key, *version, *idempotency_key, *body, *body_hash;
    const char *operation, *request_id, *fault, *object, *outcome;
} LedgerEntry;

Ledger *ledger_new(void);
void ledger_free(Ledger *ledger);

/* Counts a read and gives NULL, or enters a write as having had no effect. */
LedgerEntry *ledger_note(const Call *call, const HttpRequest *request, const char *fault);

/* Records that the call, if it succeeded or left an object, had this outcome. `entry` may
 * be NULL. */
void ledger_settle(LedgerEntry *entry, const Call *call, const char *outcome);

/* Handlers of the control API. */
bool ledger_list_writes(Call *call);
bool ledger_show_reads(Call *call);
bool ledger_reset_reads(Call *call);
