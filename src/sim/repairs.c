#include "sim/repairs.h"

#include "sim/objects.h"

typedef struct {
    Call *call;
    LedgerEntry *entry;
    Millis due; /* on clock_steady */
    bool backdated;
} Repair;

static void repair_free(void *context)
{
    Repair *repair = context;
    call_free(repair->call);
    g_free(repair);
}

static unsigned run_until(Sim *sim, Millis moment)
{
    unsigned repaired = 0;
    for (guint left = sim->repairs.length; left > 0; left--) {
        Repair *repair = g_queue_pop_head(&sim->repairs);
        if (repair->due > moment) {
            g_queue_push_tail(&sim->repairs, repair);
            continue;
        }
        if (!repair->backdated)
            repair->call->now = clock_now() / SECOND;
        run_handler(repair->call);
        ledger_settle(repair->entry, repair->call, "executed");
        repair_free(repair);
        repaired++;
    }
    return repaired;
}

static void run_due(void *sim)
{
    run_until(sim, clock_steady());
}

void repairs_add(const Call *call, LedgerEntry *entry, const cJSON *options)
{
    Sim *sim = call->sim;
    Millis delay = json_int(options, "repair_ms", -1);
    Repair repair = {call_copy(call), entry, delay < 0 ? INT64_MAX : clock_steady() + delay,
                     json_is_true(options, "backdate")};
    g_queue_push_tail(&sim->repairs, g_memdup2(&repair, sizeof repair));
    if (delay >= 0)
        timers_add(sim->timers, delay, run_due, sim);
}

unsigned repairs_run_all(Sim *sim)
{
    return run_until(sim, INT64_MAX);
}

void repairs_clear(Sim *sim)
{
    g_queue_clear_full(&sim->repairs, repair_free);
}
