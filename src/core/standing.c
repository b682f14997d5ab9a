#include "core/standing.h"

const char *const tie_out_names[] = {"tied", "remainder", "pending", "manual"};
const char *const dispute_standing_names[] = {"won", "lost", "open"};

/* A failure that nothing dates is taken to have happened at once. */
static bool failed_before(const char *status, Millis failed_at, Millis moment)
{
    return (same(status, "failed") || same(status, "canceled")) && failed_at < moment;
}

/* Before API version 2025-03-31, Stripe marks a released hold `refunded`. Since then, only its
 * canceled intent or a charge.expired event shows it. */
static bool is_released_hold(const Unbooked *charge)
{
    return charge->refunded || charge->ended_at || same(charge->intent_status, "canceled");
}

/* Before API version 2025-03-31, Stripe makes a Refund for what it lets go of a hold. */
static bool only_releases_a_hold(const Unbooked *refund)
{
    return refund->charge_is_hold || refund->charge_released == refund->amount;
}

UnbookedStanding unbooked_standing(const Unbooked *item, Millis cut_off)
{
    /* An intent stands in for its payment only while no charge is stored. */
    if (item->is_copy || failed_before(item->status, item->ended_at, cut_off) ||
        (same(item->type, "payment_intent") && item->has_charge) ||
        (same(item->type, "refund") && only_releases_a_hold(item)))
        return UNBOOKED_NOTHING;
    if (item->is_hold)
        return is_released_hold(item) ? UNBOOKED_NOTHING : UNBOOKED_HELD;
    return same(item->status, "succeeded") || same(item->status, "paid") ? UNBOOKED_TAKEN
                                                                         : UNBOOKED_PENDING;
}

bool unbooked_is_overdue(const Unbooked *item, Millis now)
{
    return same(item->type, "charge") && unbooked_standing(item, now) == UNBOOKED_TAKEN &&
           now - MAX(item->created, item->captured_at) > DAY;
}

static bool is_manual(const Payout *payout)
{
    return !payout->automatic || same(payout->reconciliation_status, "not_applicable");
}

static bool is_being_itemised(const Payout *payout)
{
    return same(payout->reconciliation_status, "in_progress");
}

TieOut payout_tie_out(const Payout *payout)
{
    if (is_manual(payout) && payout->line_count == 0)
        return TIE_OUT_MANUAL;
    if (!payout->lines_read)
        return TIE_OUT_PENDING;
    return payout->explained == payout->amount ? TIE_OUT_TIED : TIE_OUT_REMAINDER;
}

const char *payout_tie_out_label(const Payout *payout)
{
    static const char *const labels[] = {
        [TIE_OUT_TIED] = "Fully explained by its balance transactions",
        [TIE_OUT_REMAINDER] = "Not explained by any balance transaction",
        [TIE_OUT_PENDING] = "Its balance transactions have not been read yet",
        [TIE_OUT_MANUAL] = "Stripe itemises only automatic payouts",
    };
    TieOut tie_out = payout_tie_out(payout);
    return tie_out == TIE_OUT_PENDING && is_being_itemised(payout)
               ? "Stripe has not itemised it yet"
               : labels[tie_out];
}

bool payout_awaits_lines(const Payout *payout)
{
    return !is_manual(payout) && !is_being_itemised(payout) && !payout->lines_read &&
           !payout_failed_before(payout, INT64_MAX);
}

bool payout_failed_before(const Payout *payout, Millis moment)
{
    return failed_before(payout->status, payout->failed_at, moment);
}

bool payout_in_transit(const Payout *payout, Millis cut_off)
{
    return payout->automatic && payout->created < cut_off && payout->arrival_date >= cut_off &&
           !payout_failed_before(payout, cut_off);
}

/* An inquiry that closes costs nothing. A dispute that is prevented or refunded costs
 * its amount. */
static const struct {
    const char *status;
    DisputeStanding standing;
} dispute_endings[] = {{"won", DISPUTE_WON},
                       {"warning_closed", DISPUTE_WON},
                       {"lost", DISPUTE_LOST},
                       {"prevented", DISPUTE_LOST},
                       {"charge_refunded", DISPUTE_LOST}};

GPtrArray *dispute_closed_statuses(void)
{
    GPtrArray *statuses = g_ptr_array_new();
    for (size_t i = 0; i < G_N_ELEMENTS(dispute_endings); i++)
        g_ptr_array_add(statuses, (char *)dispute_endings[i].status);
    return statuses;
}

static DisputeStanding standing_now(const Dispute *dispute)
{
    for (size_t i = 0; i < G_N_ELEMENTS(dispute_endings); i++) {
        if (same(dispute->status, dispute_endings[i].status))
            return dispute_endings[i].standing;
    }
    return DISPUTE_OPEN;
}

/* A lost dispute makes no transaction. If its event is gone too, it counts where it was opened. */
Millis dispute_closed_at(const Dispute *dispute)
{
    return standing_now(dispute) == DISPUTE_OPEN ? 0 : MAX(dispute->closed_at, dispute->created);
}

DisputeStanding dispute_standing(const Dispute *dispute, Millis cut_off)
{
    return dispute_closed_at(dispute) < cut_off ? standing_now(dispute) : DISPUTE_OPEN;
}
