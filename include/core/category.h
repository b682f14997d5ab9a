/* What each `reporting_category` of a balance transaction means for the close. */
#pragma once

#include "base/bytes.h"

typedef enum {
    FLOW_OTHER,
    FLOW_PAYMENT,
    FLOW_REFUND,
    FLOW_PAYOUT, /* money on its way to the bank or back, which is no activity */
    FLOW_FEE,    /* the amount itself is a cost, as with Billing's and Radar's fees */
    FLOW_TAX,    /* the amount itself is tax on such a fee */
} Flow;

typedef enum {
    COST_PAYMENTS,
    COST_REFUNDS,
    COST_DISPUTES,
    COST_PAYOUTS,
    COST_SERVICES,
    COST_NETWORK,
    COST_APPLICATION_FEES,
    COST_OTHER,
} CostKind;
extern const char *const cost_kind_names[COST_OTHER + 1];
extern const char *const cost_kind_labels[COST_OTHER + 1];

typedef struct {
    const char *name; /* NULL stands for every category that Closeout does not know */
    const char *label;
    CostKind cost; /* where its fees are counted */
    Flow flow;
} Category;

/* Never NULL. */
const Category *category_named(const char *name);

/* Its place in a report's reading order. */
int category_rank(const Category *category);

/* The names of the categories of payments and refunds. The array is the caller's. */
GPtrArray *categories_of_trade(void);
