#include "close/proof.h"

#include "close/balance_reader.h"
#include "close/checks.h"
#include "store/movements.h"
#include "sync/imports.h"

/* How far back Stripe may date a transaction that it books late. */
#define LATE_BOOKING_REACH (7 * DAY)

typedef struct {
    const Config *config;
    Db *db;
    const char *account;
    BalanceReading latest;
    const BalanceReading *sound;
    GArray *funds; /* the latest reading's */
} Comparison;

bool proof_roll(Db *db, const char *account, int64_t position, Millis from, Millis to,
                GArray *funds, Error *error)
{
    ReportScope between = {account, {MIN(from, to), MAX(from, to)}, .position = position};
    g_autoptr(GArray) net = movements_net(db, &between, -1, error);
    if (net)
        funds_shift(funds, net, from < to ? 1 : -1);
    return net != NULL;
}

/* A transaction that is dated before the sound reading, but was stored after it, is one of two
 * things. If only the list was late, that reading included it, and it changes nothing. If Stripe
 * booked it late, it has moved the balance since. So a reading may agree in either way. */
static bool narrow(const Comparison *comparison, Error *error)
{
    Db *db = comparison->db;
    const BalanceReading *sound = comparison->sound, *latest = &comparison->latest;
    g_autoptr(GArray) expected = balance_funds(db, sound, error);
    if (!expected || !proof_roll(db, comparison->account, latest->position, sound->as_of,
                                 latest->as_of, expected, error))
        return false;
    if (funds_narrow(comparison->funds, expected))
        return true;

    ReportScope before = {comparison->account,
                          {sound->as_of - LATE_BOOKING_REACH, sound->as_of},
                          .position = latest->position};
    g_autoptr(GArray) late = movements_net(db, &before, sound->position, error);
    if (!late)
        return false;
    g_autoptr(GArray) trial = g_array_copy(comparison->funds);
    funds_shift(expected, late, 1);
    if (funds_narrow(trial, expected))
        funds_narrow(comparison->funds, expected);
    return true;
}

static bool judge(Comparison *comparison, Checks *checks, Error *error)
{
    BalanceReading *latest = &comparison->latest;
    const BalanceReading *sound = comparison->sound;
    latest->compared_from = sound ? sound->as_of : latest->as_of;
    if (sound && !narrow(comparison, error))
        return false;
    latest->sound = !sound || !funds_differ(comparison->funds);
    return latest->sound ||
           checks_see_difference(checks, sound->id, (Period){sound->as_of, latest->as_of},
                                 comparison->funds, &latest->sound, error);
}

/* Ends the transaction. The list is read once more before a difference is raised. */
static bool compare(Comparison *comparison, Error *error)
{
    Db *db = comparison->db;
    BalanceReading *latest = &comparison->latest;
    g_autoptr(Checks) checks =
        checks_begin(comparison->config, db, comparison->account, CHECKS_OF_THE_BALANCE, error);
    if (!checks || !judge(comparison, checks, error))
        return false;
    g_autofree char *relist_id = NULL;
    if (!latest->sound && !latest->relist_id) {
        ImportPlan plan = {.purpose = PURPOSE_REPORT,
                           .account = comparison->account,
                           .path = TRANSACTION_LIST,
                           .from = (MIN(latest->compared_from, latest->as_of) - DAY) / SECOND,
                           .to = latest->as_of / SECOND - 1};
        latest->relist_id = relist_id = import_send(db, &plan, clock_now());
        latest->relisting = true;
    }
    balance_update(db, latest, comparison->funds);
    latest->relist_id = NULL;
    bool settled = latest->sound || !latest->relisting;
    if ((settled && !checks_end(checks, clock_now(), error)) || !db_commit(db, error))
        return false;
    checks_announce(checks);
    return true;
}

bool proof_make(const Config *config, Db *db, const char *account, int64_t reading_id, Proof *proof,
                Error *error)
{
    /* The readings come first, so that the position lies above all that a re-list has found. */
    BalanceReadings readings;
    if (!balance_readings(db, account, &readings, error))
        return false;
    bool relisting = readings.latest && readings.latest->relisting;
    int64_t position = movements_take_position(db, error);
    balance_begin(db, account);
    if (!position || !balance_readings(db, account, &readings, error))
        return false;
    if (!readings.latest || readings.latest->id != reading_id)
        return db_commit(db, error);

    g_autoptr(GArray) funds = balance_funds(db, readings.latest, error);
    Comparison comparison = {config, db, account, *readings.latest, readings.sound, funds};
    comparison.latest.position = position;
    comparison.latest.relisting |= relisting;
    if (!funds || !(comparison.latest.sound ? db_commit(db, error) : compare(&comparison, error)))
        return false;
    const BalanceReading *latest = &comparison.latest;
    *proof =
        (Proof){.funds = g_steal_pointer(&funds),
                .reading_id = reading_id,
                .as_of = latest->as_of,
                .checked_at = latest->taken_at,
                .compared_from = latest->compared_from == latest->as_of ? 0 : latest->compared_from,
                .relisting = latest->relisting && !latest->sound};
    return true;
}

bool proof_review(const Config *config, Db *db, const char *account, Error *error)
{
    BalanceReadings readings;
    if (!balance_readings(db, account, &readings, error))
        return false;
    const BalanceReading *latest = readings.latest;
    if (!latest || latest->sound || !latest->position)
        return true;
    Proof proof = {0};
    bool made = proof_make(config, db, account, latest->id, &proof, error);
    g_clear_pointer(&proof.funds, g_array_unref);
    return made;
}
