/* The class of each call. A test holds these rows against Stripe's Node SDK. */
#include "stripe/classes.h"

#define MONEY(path, verbs)             \
    {                                  \
        CLASS_MONEY, path, verbs, NULL \
    }
#define MONEY_WITH(path, verbs, params)       \
    {                                         \
        CLASS_MONEY_WITH, path, verbs, params \
    }
#define MONEY_EXCEPT(path, verbs, params)       \
    {                                           \
        CLASS_MONEY_EXCEPT, path, verbs, params \
    }
#define NO_MONEY(path, verbs)             \
    {                                     \
        CLASS_NO_MONEY, path, verbs, NULL \
    }
#define NO_TRACE(path, verbs)             \
    {                                     \
        CLASS_NO_TRACE, path, verbs, NULL \
    }

/* MONEY_EXCEPT always excepts metadata and description. */
const ClassRow class_rows[] = {
    /* Payments. A cancel counts as money, since it can stop a bank debit or let a hold go. */
    MONEY_WITH("/v1/payment_intents", "create", "confirm"),
    MONEY("/v1/payment_intents", "confirm capture cancel increment_authorization"),
    MONEY("/v1/payment_intents", "apply_customer_balance verify_microdeposits"),
    NO_MONEY("/v1/payment_intents", "update"),
    MONEY("/v1/charges", "create capture refund"),
    NO_MONEY("/v1/charges", "update"),
    MONEY("/v1/charges/*/refunds", "create"),
    NO_MONEY("/v1/charges/*/refunds", "update"),
    MONEY("/v1/refunds", "create cancel"),
    NO_MONEY("/v1/refunds", "update"),
    MONEY("/v1/disputes", "close"),
    MONEY_EXCEPT("/v1/disputes", "update", ""),
    NO_MONEY("/v1/checkout/sessions", "create update expire"),
    NO_MONEY("/v1/payment_links", "create update"),
    NO_MONEY("/v1/setup_intents", "create update confirm cancel verify_microdeposits"),
    NO_MONEY("/v1/payment_methods", "create update attach detach"),
    NO_MONEY("/v1/payment_method_configurations", "create update"),
    NO_MONEY("/v1/payment_method_domains", "create update validate"),
    NO_MONEY("/v1/apple_pay/domains", "create delete"),
    NO_MONEY("/v1/sources", "create update verify"),
    NO_MONEY("/v1/reviews", "approve"),
    MONEY("/v1/climate/orders", "create cancel"),
    NO_MONEY("/v1/climate/orders", "update"),
    MONEY("/v1/forwarding/requests", "create"),
    NO_TRACE("/v1/tokens", "create"),

    /* A payment record tells Stripe of money that moved elsewhere, and can settle an invoice. */
    MONEY("/v1/payment_records/report_payment", "create"),
    MONEY("/v1/payment_records", "report_payment_attempt report_payment_attempt_canceled"),
    MONEY("/v1/payment_records", "report_payment_attempt_failed report_payment_attempt_guaranteed"),
    MONEY("/v1/payment_records", "report_refund"),
    NO_MONEY("/v1/payment_records", "report_payment_attempt_informational"),

    /* Customers. A new source retries past-due invoices, and a delete cancels subscriptions. */
    MONEY_WITH("/v1/customers", "create", "balance account_balance plan"),
    MONEY_WITH("/v1/customers", "update",
               "balance account_balance plan source card coupon promotion_code"),
    MONEY("/v1/customers", "delete"),
    NO_MONEY("/v1/customers", "funding_instructions"),
    MONEY("/v1/customers", "cash_balance"),
    MONEY("/v1/customers/*/discount", "delete"),
    MONEY("/v1/customers/*/balance_transactions", "create"),
    NO_MONEY("/v1/customers/*/balance_transactions", "update"),
    NO_MONEY("/v1/customers/*/sources", "create update delete verify"),
    NO_MONEY("/v1/customers/*/cards", "create update delete"),
    NO_MONEY("/v1/customers/*/bank_accounts", "create update delete verify"),
    NO_MONEY("/v1/customers/*/tax_ids", "create delete"),
    NO_MONEY("/v1/tax_ids", "create delete"),
    NO_TRACE("/v1/customer_sessions", "create"),
    NO_TRACE("/v1/ephemeral_keys", "create delete"),

    /* Billing. */
    MONEY("/v1/subscriptions", "create delete pause resume migrate"),
    MONEY_EXCEPT("/v1/subscriptions", "update", "cancellation_details"),
    MONEY("/v1/subscriptions/*/discount", "delete"),
    MONEY("/v1/customers/*/subscriptions", "create delete"),
    MONEY_EXCEPT("/v1/customers/*/subscriptions", "update", "cancellation_details"),
    MONEY("/v1/customers/*/subscriptions/*/discount", "delete"),
    MONEY("/v1/subscription_items", "create delete usage_records"),
    MONEY_EXCEPT("/v1/subscription_items", "update", ""),
    MONEY("/v1/subscription_schedules", "cancel release"),
    MONEY_EXCEPT("/v1/subscription_schedules", "create", "from_subscription"),
    MONEY_EXCEPT("/v1/subscription_schedules", "update", ""),
    MONEY_WITH("/v1/invoices", "create", "auto_advance automatically_finalizes_at"),
    MONEY_EXCEPT("/v1/invoices", "update",
                 "footer custom_fields number rendering statement_descriptor"),
    MONEY("/v1/invoices", "finalize pay void mark_uncollectible attach_payment"),
    MONEY("/v1/invoices", "add_lines update_lines remove_lines"),
    NO_MONEY("/v1/invoices", "send delete"),
    MONEY_EXCEPT("/v1/invoices/*/lines", "update", ""),
    NO_TRACE("/v1/invoices/create_preview", "create"),
    MONEY("/v1/invoiceitems", "create delete"),
    MONEY_EXCEPT("/v1/invoiceitems", "update", ""),
    NO_MONEY("/v1/invoice_rendering_templates", "archive unarchive"),
    MONEY("/v1/credit_notes", "create void"),
    NO_MONEY("/v1/credit_notes", "update"),
    MONEY("/v1/quotes", "accept"),
    NO_MONEY("/v1/quotes", "create update finalize cancel"),
    MONEY("/v1/billing/credit_grants", "create expire void"),
    MONEY_EXCEPT("/v1/billing/credit_grants", "update", ""),
    NO_MONEY("/v1/billing/alerts", "create activate deactivate archive"),
    NO_MONEY("/v1/billing/feedback_options", "create update deactivate"),
    NO_MONEY("/v1/billing/meters", "create update deactivate reactivate"),
    NO_TRACE("/v1/billing/meter_events", "create"),
    NO_TRACE("/v1/billing/meter_event_adjustments", "create"),
    NO_TRACE("/v2/billing/meter_events", "create"),
    NO_TRACE("/v2/billing/meter_event_adjustments", "create"),
    NO_TRACE("/v2/billing/meter_event_session", "create"),
    NO_TRACE("/v2/billing/meter_event_stream", "create"),
    NO_MONEY("/v1/billing_portal/configurations", "create update"),
    NO_TRACE("/v1/billing_portal/sessions", "create"),

    /* Products and tax. */
    NO_MONEY("/v1/products", "create update delete"),
    NO_MONEY("/v1/products/*/features", "create delete"),
    NO_MONEY("/v1/entitlements/features", "create update"),
    NO_MONEY("/v1/prices", "create update"),
    NO_MONEY("/v1/plans", "create update delete"),
    NO_MONEY("/v1/coupons", "create update delete"),
    NO_MONEY("/v1/promotion_codes", "create update"),
    NO_MONEY("/v1/shipping_rates", "create update"),
    NO_MONEY("/v2/commerce/product_catalog/imports", "create"),
    NO_MONEY("/v1/tax_rates", "create update"),
    NO_MONEY("/v1/tax/registrations", "create update"),
    NO_MONEY("/v1/tax/settings", "create"),
    NO_MONEY("/v1/tax/transactions/create_from_calculation", "create"),
    NO_MONEY("/v1/tax/transactions/create_reversal", "create"),
    NO_TRACE("/v1/tax/calculations", "create"),

    /* Connect and payouts. */
    MONEY("/v1/transfers", "create"),
    NO_MONEY("/v1/transfers", "update"),
    MONEY("/v1/transfers/*/reversals", "create"),
    NO_MONEY("/v1/transfers/*/reversals", "update"),
    MONEY("/v1/application_fees/*/refunds", "create"),
    NO_MONEY("/v1/application_fees/*/refunds", "update"),
    MONEY("/v1/payouts", "create cancel reverse"),
    NO_MONEY("/v1/payouts", "update"),
    MONEY("/v1/topups", "create cancel"),
    NO_MONEY("/v1/topups", "update"),
    NO_MONEY("/v1/balance_settings", "create"),
    NO_MONEY("/v1/accounts", "create update delete reject unreject"),
    NO_MONEY("/v1/accounts/*/capabilities", "update"),
    NO_MONEY("/v1/accounts/*/external_accounts", "create update delete"),
    NO_MONEY("/v1/accounts/*/bank_accounts", "create update delete"),
    NO_MONEY("/v1/accounts/*/persons", "create update delete"),
    NO_TRACE("/v1/accounts", "login_links"),
    NO_TRACE("/v1/account_links", "create"),
    NO_TRACE("/v1/account_sessions", "create"),
    NO_MONEY("/v2/core/accounts", "create update close"),
    NO_MONEY("/v2/core/accounts/*/persons", "create update delete"),
    NO_TRACE("/v2/core/accounts", "person_tokens"),
    NO_TRACE("/v2/core/account_links", "create"),
    NO_TRACE("/v2/core/account_tokens", "create"),

    /* Treasury. Closing a financial account can forward what it holds. */
    MONEY("/v1/treasury/outbound_payments", "create cancel"),
    MONEY("/v1/treasury/outbound_transfers", "create cancel"),
    MONEY("/v1/treasury/inbound_transfers", "create cancel"),
    MONEY("/v1/treasury/credit_reversals", "create"),
    MONEY("/v1/treasury/debit_reversals", "create"),
    MONEY("/v1/treasury/financial_accounts", "close"),
    NO_MONEY("/v1/treasury/financial_accounts", "create update features"),
    MONEY("/v2/money_management/outbound_payments", "create cancel"),
    MONEY("/v2/money_management/outbound_transfers", "create cancel"),
    MONEY("/v2/money_management/inbound_transfers", "create"),
    NO_TRACE("/v2/money_management/outbound_payment_quotes", "create"),

    /* Issuing. An active card can be spent with. */
    MONEY("/v1/issuing/authorizations", "approve decline"),
    NO_MONEY("/v1/issuing/authorizations", "update"),
    MONEY("/v1/issuing/cards", "create"),
    MONEY_EXCEPT("/v1/issuing/cards", "update", ""),
    NO_MONEY("/v1/issuing/cardholders", "create update"),
    MONEY("/v1/issuing/disputes", "submit"),
    NO_MONEY("/v1/issuing/disputes", "create update"),
    NO_MONEY("/v1/issuing/personalization_designs", "create update"),
    NO_MONEY("/v1/issuing/tokens", "update"),
    NO_MONEY("/v1/issuing/transactions", "update"),

    /* Terminal. */
    MONEY("/v1/terminal/readers", "process_payment_intent confirm_payment_intent refund_payment"),
    NO_MONEY("/v1/terminal/readers", "create update delete cancel_action set_reader_display"),
    NO_MONEY("/v1/terminal/readers", "collect_inputs collect_payment_method process_setup_intent"),
    NO_MONEY("/v1/terminal/configurations", "create update delete"),
    NO_MONEY("/v1/terminal/locations", "create update delete"),
    NO_TRACE("/v1/terminal/connection_tokens", "create"),
    NO_TRACE("/v1/terminal/onboarding_links", "create"),

    /* Risk, identity, files and settings. */
    NO_MONEY("/v1/radar/payment_evaluations", "create"),
    NO_MONEY("/v1/radar/value_lists", "create update delete"),
    NO_MONEY("/v1/radar/value_list_items", "create delete"),
    NO_MONEY("/v1/identity/verification_sessions", "create update cancel redact"),
    NO_MONEY("/v1/financial_connections/accounts", "disconnect refresh subscribe unsubscribe"),
    NO_TRACE("/v1/financial_connections/sessions", "create"),
    NO_MONEY("/v1/files", "create"),
    NO_MONEY("/v1/file_links", "create update"),
    NO_MONEY("/v1/reporting/report_runs", "create"),
    NO_MONEY("/v1/apps/secrets", "create"),
    NO_MONEY("/v1/apps/secrets/delete", "create"),
    NO_MONEY("/v1/webhook_endpoints", "create update delete"),
    NO_MONEY("/v2/core/event_destinations", "create update delete enable disable"),
    NO_TRACE("/v2/core/event_destinations", "ping"),

    /* Test helpers are classed like what they imitate, so that a sandbox behaves like live mode. */
    NO_TRACE("/v1/test_helpers/confirmation_tokens", "create"),
    MONEY("/v1/test_helpers/customers", "fund_cash_balance"),
    MONEY("/v1/test_helpers/refunds", "expire"),
    MONEY("/v1/test_helpers/test_clocks", "advance"),
    NO_MONEY("/v1/test_helpers/test_clocks", "create delete"),
    MONEY("/v1/test_helpers/terminal/readers", "present_payment_method"),
    NO_MONEY("/v1/test_helpers/terminal/readers",
             "succeed_input_collection timeout_input_collection"),
    MONEY("/v1/test_helpers/issuing/authorizations", "create capture expire finalize_amount"),
    MONEY("/v1/test_helpers/issuing/authorizations", "increment reverse"),
    NO_MONEY("/v1/test_helpers/issuing/authorizations", "fraud_challenges/respond"),
    NO_MONEY("/v1/test_helpers/issuing/cards", "shipping/submit shipping/ship shipping/deliver"),
    NO_MONEY("/v1/test_helpers/issuing/cards", "shipping/fail shipping/return"),
    NO_MONEY("/v1/test_helpers/issuing/personalization_designs", "activate deactivate reject"),
    MONEY("/v1/test_helpers/issuing/transactions", "refund"),
    MONEY("/v1/test_helpers/issuing/transactions/create_force_capture", "create"),
    MONEY("/v1/test_helpers/issuing/transactions/create_unlinked_refund", "create"),
    MONEY("/v1/test_helpers/treasury/inbound_transfers", "succeed fail return"),
    MONEY("/v1/test_helpers/treasury/outbound_payments", "post fail return"),
    NO_MONEY("/v1/test_helpers/treasury/outbound_payments", "update"),
    MONEY("/v1/test_helpers/treasury/outbound_transfers", "post fail return"),
    NO_MONEY("/v1/test_helpers/treasury/outbound_transfers", "update"),
    MONEY("/v1/test_helpers/treasury/received_credits", "create"),
    MONEY("/v1/test_helpers/treasury/received_debits", "create"),
    {0},
};
