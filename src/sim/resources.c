#include "sim/resources.h"

enum {
    USUAL = BY_CREATED | METADATA
};

#define ALL_CHANGES "created updated deleted"

const Resource resources[] = {
    {"payment_intent", "pi_", "/v1/payment_intents", USUAL | SEARCHABLE, "payment_intent",
     "created", "amount currency", "customer",
     .params = "confirm confirmation_token error_on_requires_action mandate mandate_data "
               "off_session payment_method_data radar_options return_url use_stripe_sdk "
               "allowed_payment_method_types excluded_payment_method_types amount_details "
               "payment_details payment_method_configuration hooks customer_account"},
    {"charge", "ch_", "/v1/charges", USUAL | SEARCHABLE, "charge", "updated", "amount currency",
     .filters = "customer payment_intent transfer_group"},
    {"refund", "re_", "/v1/refunds", USUAL, "refund", "created updated",
     .filters = "charge payment_intent",
     .params = "customer instructions_email origin refund_application_fee reverse_transfer"},
    {"dispute", "dp_", "/v1/disputes", USUAL | READ_ONLY, "charge.dispute", "created updated",
     .filters = "charge payment_intent"},
    {"customer", "cus_", "/v1/customers", USUAL | SEARCHABLE | DELETABLE, "customer", ALL_CHANGES,
     .filters = "email test_clock",
     .params = "business_name cash_balance individual_name payment_method source tax tax_id_data "
               "validate"},
    {"payment_method", "pm_", "/v1/payment_methods", METADATA, "payment_method", "updated",
     .filters = "customer type"},
    {"payment_method", "pm_", "/v1/customers/*/payment_methods", READ_ONLY, .filters = "type",
     .parent = "customer"},
    {"setup_intent", "seti_", "/v1/setup_intents", USUAL, "setup_intent", "created",
     .filters = "customer payment_method"},
    {"setup_attempt", "setatt_", "/v1/setup_attempts", BY_CREATED | READ_ONLY | NEEDS_PARENT,
     .parent = "setup_intent"},
    {"checkout.session", "cs_test_", "/v1/checkout/sessions", USUAL, .required = "mode",
     .filters = "customer payment_intent payment_link status subscription"},
    {"item", "li_", "/v1/checkout/sessions/*/line_items", .flags = READ_ONLY | OLDEST_FIRST},
    {"item", "li_", "/v1/payment_links/*/line_items", .flags = READ_ONLY | OLDEST_FIRST},
    {"item", "li_", "/v1/quotes/*/line_items", .flags = READ_ONLY | OLDEST_FIRST},
    {"payment_link", "plink_", "/v1/payment_links", METADATA, "payment_link", "created updated",
     .filters = "active"},
    {"product", "prod_", "/v1/products", USUAL | SEARCHABLE | DELETABLE | OWN_ID, "product",
     ALL_CHANGES, "name", .filters = "active shippable url"},
    {"price", "price_", "/v1/prices", USUAL | SEARCHABLE, "price", ALL_CHANGES, "currency",
     .filters = "active currency product type"},
    {"plan", "price_", "/v1/plans", USUAL | DELETABLE | OWN_ID, "plan", ALL_CHANGES,
     "currency interval", .filters = "active product"},
    {"coupon", "", "/v1/coupons", USUAL | DELETABLE | OWN_ID, "coupon", .events = ALL_CHANGES},
    {"promotion_code", "promo_", "/v1/promotion_codes", USUAL, "promotion_code", "created updated",
     .filters = "active code customer"},
    {"subscription", "sub_", "/v1/subscriptions", USUAL | SEARCHABLE | DELETABLE,
     "customer.subscription", ALL_CHANGES, "customer",
     .filters = "collection_method customer status test_clock"},
    {"subscription_item", "si_", "/v1/subscription_items",
     METADATA | DELETABLE | NEEDS_PARENT | OLDEST_FIRST, .required = "subscription",
     .parent = "subscription"},
    {"subscription_schedule", "sub_sched_", "/v1/subscription_schedules", USUAL,
     "subscription_schedule", "created updated", .filters = "customer"},
    {"invoice", "in_", "/v1/invoices", USUAL | SEARCHABLE | DELETABLE, "invoice", ALL_CHANGES,
     .filters = "collection_method customer status "
                "subscription=parent.subscription_details.subscription"},
    {"line_item", "il_", "/v1/invoices/*/lines", READ_ONLY | OLDEST_FIRST, .parent = "invoice"},
    {"invoiceitem", "ii_", "/v1/invoiceitems", USUAL | DELETABLE, "invoiceitem", "created deleted",
     "customer", .filters = "customer invoice"},
    {"invoice_payment", "inpay_", "/v1/invoice_payments", BY_CREATED | READ_ONLY,
     .filters = "invoice status"},
    {"credit_note", "cn_", "/v1/credit_notes", USUAL, "credit_note", "created updated", "invoice",
     .filters = "customer invoice"},
    {"credit_note_line_item", "cnli_", "/v1/credit_notes/*/lines",
     .flags = READ_ONLY | OLDEST_FIRST},
    {"quote", "qt_", "/v1/quotes", METADATA, "quote", "created", .filters = "customer status"},
    {"tax_rate", "txr_", "/v1/tax_rates", USUAL, "tax_rate", "created updated",
     "display_name inclusive percentage", .filters = "active inclusive"},
    {"transfer", "tr_", "/v1/transfers", USUAL, "transfer", "created updated",
     "amount currency destination", .filters = "destination transfer_group"},
    {"transfer_reversal", "trr_", "/v1/transfers/*/reversals", METADATA, .parent = "transfer"},
    {"payout", "po_", "/v1/payouts", USUAL, "payout", "created updated", "amount currency",
     .filters = "destination status"},
    {"topup", "tu_", "/v1/topups", USUAL, "topup", "created", "amount currency",
     .filters = "status"},
    {"application_fee", "fee_", "/v1/application_fees", BY_CREATED | READ_ONLY, "application_fee",
     "created", .filters = "charge"},
    {"fee_refund", "fr_", "/v1/application_fees/*/refunds", METADATA, "application_fee.refund",
     "updated", .parent = "fee"},
    {"balance_transaction", "txn_", "/v1/balance_transactions", BY_CREATED | READ_ONLY,
     .filters = "currency source type", .parent = "payout"},
    {"account", "acct_", "/v1/accounts", USUAL | DELETABLE, "account", .events = "updated"},
    {"person", "person_", "/v1/accounts/*/persons", METADATA | DELETABLE, "person", ALL_CHANGES,
     .parent = "account"},
    {"bank_account", "ba_", "/v1/accounts/*/external_accounts", METADATA | DELETABLE,
     "account.external_account", ALL_CHANGES, .parent = "account"},
    {"capability", "", "/v1/accounts/*/capabilities", READ_ONLY, .parent = "account"},
    {"card", "card_", "/v1/customers/*/sources", METADATA | DELETABLE, "customer.source",
     ALL_CHANGES, .parent = "customer"},
    {"tax_id", "txi_", "/v1/customers/*/tax_ids", DELETABLE, "customer.tax_id", ALL_CHANGES,
     "type value", .parent = "customer"},
    {"tax_id", "txi_", "/v1/tax_ids", DELETABLE, .required = "type value"},
    {"customer_balance_transaction", "cbtxn_", "/v1/customers/*/balance_transactions", USUAL,
     .required = "amount currency", .parent = "customer"},
    {"customer_cash_balance_transaction", "ccsbtxn_", "/v1/customers/*/cash_balance_transactions",
     READ_ONLY, .parent = "customer"},
    {"billing.meter", "mtr_", "/v1/billing/meters", .required = "display_name event_name"},
    {"billing_portal.session", "bps_", "/v1/billing_portal/sessions", .flags = UNLISTED},
    {"event", "evt_", "/v1/events", .flags = BY_CREATED | READ_ONLY},
    {"v2.core.account", "acct_", "/v2/core/accounts", V2 | METADATA, "v2.core.account",
     "created updated", .filters = "closed"},
    {"v2.core.event", "evt_test_", "/v2/core/events", V2 | BY_CREATED | READ_ONLY,
     .filters = "object_id=related_object.id"},
    {0},
};

const Resource *resource_named(const char *type)
{
    for (const Resource *resource = resources; resource->type; resource++) {
        if (same(resource->type, type))
            return resource;
    }
    return NULL;
}
