#include "core/category.h"

const char *const cost_kind_names[] = {"payments", "refunds", "disputes",         "payouts",
                                       "services", "network", "application_fees", "other"};
const char *const cost_kind_labels[] = {"Payment processing",
                                        "Refund fees",
                                        "Dispute fees",
                                        "Payout fees",
                                        "Billing, Radar and other services",
                                        "Network costs",
                                        "Application fees to the platform",
                                        "Other fees"};

/* In reading order. */
static const Category categories[] = {
    {"charge", "Payments", COST_PAYMENTS, FLOW_PAYMENT},
    {"charge_failure", "Failed payments", COST_PAYMENTS, FLOW_OTHER},
    {"partial_capture_reversal", "Amounts not captured", COST_PAYMENTS, FLOW_OTHER},
    {"refund", "Refunds", COST_REFUNDS, FLOW_REFUND},
    {"refund_failure", "Failed refunds", COST_REFUNDS, FLOW_OTHER},
    {"dispute", "Disputes", COST_DISPUTES, FLOW_OTHER},
    {"dispute_reversal", "Disputes won", COST_DISPUTES, FLOW_OTHER},
    {"fee", "Stripe's other fees", COST_SERVICES, FLOW_FEE},
    {"network_cost", "Network costs", COST_NETWORK, FLOW_FEE},
    {"tax", "Tax on fees", COST_SERVICES, FLOW_TAX},
    {"fee_credit_funding", "Fee credits", COST_OTHER, FLOW_OTHER},
    {"platform_earning", "Application fees", COST_OTHER, FLOW_OTHER},
    {"platform_earning_refund", "Application fee refunds", COST_OTHER, FLOW_OTHER},
    {"transfer", "Transfers", COST_OTHER, FLOW_OTHER},
    {"transfer_reversal", "Transfer reversals", COST_OTHER, FLOW_OTHER},
    {"connect_collection_transfer", "Sellers' negative balances covered", COST_OTHER, FLOW_OTHER},
    {"connect_reserved_funds", "Reserved for sellers", COST_OTHER, FLOW_OTHER},
    {"revenue_share", "Revenue share", COST_OTHER, FLOW_OTHER},
    {"topup", "Top-ups", COST_OTHER, FLOW_OTHER},
    {"topup_reversal", "Top-up reversals", COST_OTHER, FLOW_OTHER},
    {"currency_conversion", "Currency conversion", COST_OTHER, FLOW_OTHER},
    {"risk_reserved_funds", "Risk reserve", COST_OTHER, FLOW_OTHER},
    {"payment_network_reserve_hold", "Network reserve held", COST_OTHER, FLOW_OTHER},
    {"payment_network_reserve_release", "Network reserve released", COST_OTHER, FLOW_OTHER},
    {"payout_minimum_balance_hold", "Minimum balance held", COST_OTHER, FLOW_OTHER},
    {"payout_minimum_balance_release", "Minimum balance released", COST_OTHER, FLOW_OTHER},
    {"advance", "Advances", COST_OTHER, FLOW_OTHER},
    {"advance_funding", "Advance funding", COST_OTHER, FLOW_OTHER},
    {"anticipation_repayment", "Anticipation repayments", COST_OTHER, FLOW_OTHER},
    {"financing_payout", "Financing received", COST_OTHER, FLOW_OTHER},
    {"financing_payout_reversal", "Financing reversed", COST_OTHER, FLOW_OTHER},
    {"financing_paydown", "Financing repaid", COST_OTHER, FLOW_OTHER},
    {"financing_paydown_reversal", "Financing repayments reversed", COST_OTHER, FLOW_OTHER},
    {"climate_order_purchase", "Climate orders", COST_OTHER, FLOW_OTHER},
    {"climate_order_refund", "Climate order refunds", COST_OTHER, FLOW_OTHER},
    {"contribution", "Climate contributions", COST_OTHER, FLOW_OTHER},
    {"issuing_transaction", "Card spending", COST_OTHER, FLOW_OTHER},
    {"issuing_authorization_hold", "Card authorisations held", COST_OTHER, FLOW_OTHER},
    {"issuing_authorization_release", "Card authorisations released", COST_OTHER, FLOW_OTHER},
    {"issuing_disbursement", "Issuing disbursements", COST_OTHER, FLOW_OTHER},
    {"issuing_dispute", "Card disputes", COST_OTHER, FLOW_OTHER},
    {"issuing_dispute_fraud_liability_debit", "Card fraud liability", COST_OTHER, FLOW_OTHER},
    {"issuing_dispute_provisional_credit", "Provisional credits", COST_OTHER, FLOW_OTHER},
    {"issuing_dispute_provisional_credit_reversal", "Provisional credits reversed", COST_OTHER,
     FLOW_OTHER},
    {"stripe_balance_payment_debit", "Paid from the balance", COST_OTHER, FLOW_OTHER},
    {"stripe_balance_payment_debit_reversal", "Paid back to the balance", COST_OTHER, FLOW_OTHER},
    {"tax_fund", "Set aside for tax", COST_OTHER, FLOW_OTHER},
    {"tax_withholding", "Tax withheld", COST_OTHER, FLOW_OTHER},
    {"reward", "Rewards", COST_OTHER, FLOW_OTHER},
    {"unreconciled_customer_funds", "Unreconciled customer funds", COST_OTHER, FLOW_OTHER},
    {"other_adjustment", "Other adjustments", COST_OTHER, FLOW_OTHER},
    {NULL, "Unknown category", COST_OTHER, FLOW_OTHER},
    {"payout", "Payouts", COST_PAYOUTS, FLOW_PAYOUT},
    {"payout_reversal", "Payouts returned", COST_PAYOUTS, FLOW_PAYOUT},
};

const Category *category_named(const char *name)
{
    const Category *unknown = NULL;
    for (size_t i = 0; i < G_N_ELEMENTS(categories); i++) {
        if (same(categories[i].name, name))
            return &categories[i];
        if (!categories[i].name)
            unknown = &categories[i];
    }
    return unknown;
}

int category_rank(const Category *category)
{
    return (int)(category - categories);
}

GPtrArray *categories_of_trade(void)
{
    GPtrArray *names = g_ptr_array_new();
    for (size_t i = 0; i < G_N_ELEMENTS(categories); i++) {
        if (categories[i].flow == FLOW_PAYMENT || categories[i].flow == FLOW_REFUND)
            g_ptr_array_add(names, (char *)categories[i].name);
    }
    return names;
}
