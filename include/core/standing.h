/* Where a payment, a payout or a dispute stood at a period's cut-off. */
#pragma once

#include "base/bytes.h"
#include "core/period.h"

/* A charge, a refund or an intent for which no balance transaction is stored. */
typedef struct {
    const char *id, *type, *status, *currency;
    const char *payment_intent, *operation_id; /* each may be NULL */
    Millis created;
    Millis captured_at, ended_at; /* 0 if no event says */
    int64_t amount, taken;
    bool is_hold, refunded;
    bool is_copy;              /* a connected account's side of a transfer, or of its reversal */
    const char *intent_status; /* of a hold */
    /* About the charge that a refund or an intent names. */
    bool has_charge, charge_is_hold;
    int64_t charge_released; /* what a partial capture let go */
    bool has_finding;        /* its transaction has been reported missing before */
} Unbooked;

typedef enum {
    UNBOOKED_NOTHING, /* no money moved, or another object counts it */
    UNBOOKED_HELD,
    UNBOOKED_PENDING,
    UNBOOKED_TAKEN,
} UnbookedStanding;

UnbookedStanding unbooked_standing(const Unbooked *item, Millis cut_off);

/* Whether Stripe should have made its balance transaction by now. */
bool unbooked_is_overdue(const Unbooked *item, Millis now);

typedef struct {
    const char *id, *status, *currency;
    const char *operation_id, *trace_id, *failure_code, *reconciliation_status; /* or NULL */
    Millis created, arrival_date;
    Millis failed_at; /* 0 if nothing says */
    int64_t amount;
    bool automatic;
    bool concerns_period; /* false if it was read only for the sake of its finding */
    bool paid_again;      /* it failed, and a later payout has paid its money */
    /* The reading of its transactions is over, or is still to come. */
    bool lines_read, lines_awaited;
    const char *lines_error;
    int64_t line_count, explained;
} Payout;

typedef enum {
    TIE_OUT_TIED,
    TIE_OUT_REMAINDER,
    TIE_OUT_PENDING,
    TIE_OUT_MANUAL,
} TieOut;
extern const char *const tie_out_names[TIE_OUT_MANUAL + 1];

TieOut payout_tie_out(const Payout *payout);
const char *payout_tie_out_label(const Payout *payout);

/* Whether Stripe can list its transactions, and Closeout has not read them. */
bool payout_awaits_lines(const Payout *payout);

/* Whether it had failed or been canceled before `moment`. */
bool payout_failed_before(const Payout *payout, Millis moment);

/* Stripe's Balance report keeps an automatic payout in the balance until its arrival date. */
bool payout_in_transit(const Payout *payout, Millis cut_off);

typedef struct {
    const char *id, *status, *currency;
    const char *charge_id, *reason; /* or NULL */
    Millis created, due_by;
    Millis closed_at; /* 0 if nothing says */
    int64_t amount, fee;
    const char *fee_currency; /* NULL if it has no balance transaction */
} Dispute;

typedef enum {
    DISPUTE_WON,
    DISPUTE_LOST,
    DISPUTE_OPEN,
} DisputeStanding;
extern const char *const dispute_standing_names[DISPUTE_OPEN + 1];

/* The array is the caller's. */
GPtrArray *dispute_closed_statuses(void);

/* 0 while it is open. */
Millis dispute_closed_at(const Dispute *dispute);
DisputeStanding dispute_standing(const Dispute *dispute, Millis cut_off);
