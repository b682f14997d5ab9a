#include "commit/decide.h"

#include "base/json_write.h"
#include "commit/findings.h"
#include "commit/match.h"
#include "commit/targets.h"

#define PAUSE_WHILE_LAGGING (SECOND / 2)

static Operation *apply_change(Batch *batch, Change *change)
{
    Operation *subject = batch_find(batch, change->operation_id);
    batch->moment.chance = change->apply ? g_random_double() : 0;
    if (change->operation_id && !subject)
        fail(&change->error, ERROR_NOT_FOUND, "There is no operation %.255s.",
             change->operation_id);
    else if (change->apply)
        change->apply(change, batch, &subject, &change->error);
    return subject;
}

typedef void Comparison(Batch *batch, Operation *later, const Operation *earlier);

/* Each pair of one reference's operations of which either has changed. */
static void compare_relatives(Batch *batch, Comparison *compare)
{
    EACH (const Held, later, batch->held) {
        if (!later->operation->supersedes)
            continue;
        EACH (const Held, earlier, batch->held) {
            bool changed = later->operation->version != later->before.version ||
                           earlier->operation->version != earlier->before.version ||
                           earlier->operation->signs != earlier->before.signs;
            if (changed && earlier->operation->generation < later->operation->generation &&
                same(earlier->operation->reference, later->operation->reference))
                compare(batch, later->operation, earlier->operation);
        }
    }
}

static void check_paid_twice(Batch *batch, Operation *later, const Operation *earlier)
{
    operation_check_paid_twice(later, earlier, &batch->moment);
}

static void halt_if_barred(Batch *batch, Operation *later, const Operation *earlier)
{
    if (!operation_halt_if_barred(later, earlier, &batch->moment))
        return;
    GString *detail = json_new_object();
    json_put_string(detail, "because_of", earlier->id);
    batch_note(batch, later->id, "halted", "", detail);
}

/* The rules propose a finding whenever they see its cause, and only the database knows which are
 * new. Its answer is waited for only if an operation depends on it. */
static bool raise_findings(Batch *batch, Error *error)
{
    const GPtrArray *proposed = batch->moment.findings;
    batch->raised = findings_send(batch->setting->config, batch->db, proposed, batch->moment.now);
    bool concern_operations = false;
    EACH (const Finding, finding, proposed)
        concern_operations |= batch_find(batch, finding->operation_id) != NULL;
    if (!concern_operations)
        return true;
    if (!db_sync(batch->db, error))
        return false;
    const GPtrArray *raised = findings_raised(batch->raised);
    EACH (const NewFinding, finding, raised) {
        Operation *operation = batch_find(batch, finding->operation_id);
        if (operation)
            operation_finding_opened(operation);
    }
    return true;
}

static void begin_attempt_if_due(Batch *batch, Change *change, Operation *subject)
{
    Millis now = batch->moment.now;
    if (!change->attempt_timeout || change->error.kind != ERROR_NONE ||
        !operation_attempt_is_due(subject, change->caller_waits, now))
        return;
    /* The database may have forgotten that it ran, or that it was replaced. */
    change->attempt_postponed =
        subject->way == WAY_SENT && batch_is_lagging(batch, subject->account);
    if (change->attempt_postponed) {
        operation_postponed(subject, now + PAUSE_WHILE_LAGGING, &batch->moment);
        return;
    }
    change->attempt_deadline = now + change->attempt_timeout;
    operation_attempt_began(subject, change->attempt_deadline, &batch->moment);
}

bool decide(Batch *batch, GPtrArray *subjects, Error *error)
{
    /* Restored operations must stand as they did before a proposal is judged against them. */
    match_earlier_evidence(batch);
    EACH (Change, change, batch->changes)
        g_ptr_array_add(subjects, apply_change(batch, change));

    targets_take_stored(batch);
    if (!match_evidence(batch, error))
        return false;
    compare_relatives(batch, check_paid_twice);
    if (!raise_findings(batch, error))
        return false;
    compare_relatives(batch, halt_if_barred);

    /* Attempts begin last, since evidence may show that the call, or what it replaces, has run. */
    for (guint i = 0; i < batch->changes->len; i++)
        begin_attempt_if_due(batch, batch->changes->pdata[i], subjects->pdata[i]);
    return true;
}
