/* The catalogue's rows. */
#include "base/json.h"
#include "stripe/catalogue.h"

#define FAILED RESULT_FAILED
#define PROCESSING RESULT_PROCESSING
#define SUCCEEDED RESULT_SUCCEEDED
#define FINAL .final = true
#define OPEN .final = false

/* clang-format off */
static const Status intent_statuses[] = {
    {"requires_payment_method", PROCESSING, 1, OPEN},
    {"requires_confirmation",   PROCESSING, 1, OPEN},
    {"requires_action",         PROCESSING, 1, OPEN},
    {"processing",              PROCESSING, 1, OPEN},
    {"requires_capture",        PROCESSING, 1, OPEN},
    {"succeeded",               SUCCEEDED,  2, FINAL},
    {"canceled",                FAILED,     2, FINAL},
    {0}};

/* For charges, refunds, payouts and top-ups: a success can still fail, days later. */
static const Status movement_statuses[] = {
    {"pending",         PROCESSING, 1, OPEN},
    {"requires_action", PROCESSING, 1, OPEN},
    {"in_transit",      PROCESSING, 2, OPEN},
    {"succeeded",       SUCCEEDED,  3, OPEN},
    {"paid",            SUCCEEDED,  3, OPEN},
    {"failed",          FAILED,     5, FINAL},
    {"canceled",        FAILED,     5, FINAL},
    {"reversed",        FAILED,     5, FINAL},
    {0}};

/* For Treasury and v2: money that has been posted can still come back. */
static const Status treasury_statuses[] = {
    {"processing", PROCESSING, 1, OPEN},
    {"posted",     SUCCEEDED,  2, OPEN},
    {"succeeded",  SUCCEEDED,  2, OPEN},
    {"failed",     FAILED,     3, FINAL},
    {"canceled",   FAILED,     3, FINAL},
    {"returned",   FAILED,     3, FINAL},
    {0}};

static const Status session_statuses[] = {
    {"open",     PROCESSING, 1, OPEN},
    {"complete", PROCESSING, 2, OPEN},
    {"expired",  FAILED,     3, FINAL},
    {0}};

static const Status subscription_statuses[] = {
    {"incomplete",         PROCESSING, 1, OPEN},
    {"trialing",           SUCCEEDED,  2, OPEN},
    {"active",             SUCCEEDED,  2, OPEN},
    {"past_due",           SUCCEEDED,  2, OPEN},
    {"unpaid",             SUCCEEDED,  2, OPEN},
    {"paused",             SUCCEEDED,  2, OPEN},
    {"canceled",           SUCCEEDED,  3, FINAL},
    {"incomplete_expired", FAILED,     3, FINAL},
    {0}};

static const Status invoice_statuses[] = {
    {"draft",         PROCESSING, 1, OPEN},
    {"open",          PROCESSING, 2, OPEN},
    {"uncollectible", FAILED,     3, OPEN},
    {"paid",          SUCCEEDED,  4, FINAL},
    {"void",          FAILED,     4, FINAL},
    {"canceled",      FAILED,     4, FINAL},
    {0}};

/* For documents and plans, which move no money: making one is the success. */
static const Status document_statuses[] = {
    {"draft",       SUCCEEDED, 1, OPEN},
    {"not_started", SUCCEEDED, 1, OPEN},
    {"open",        SUCCEEDED, 2, OPEN},
    {"active",      SUCCEEDED, 2, OPEN},
    {"issued",      SUCCEEDED, 2, OPEN},
    {"accepted",    SUCCEEDED, 3, FINAL},
    {"completed",   SUCCEEDED, 3, FINAL},
    {"released",    SUCCEEDED, 3, FINAL},
    {"canceled",    SUCCEEDED, 3, FINAL},
    {"void",        SUCCEEDED, 3, FINAL},
    {0}};

static const Status dispute_statuses[] = {
    {"won",            SUCCEEDED, 2, OPEN},
    {"lost",           FAILED,    2, OPEN},
    {"warning_closed", SUCCEEDED, 2, OPEN},
    {"prevented",      SUCCEEDED, 2, OPEN},
    {0}};
/* clang-format on */

/* A decline puts an intent back in the status that it began in. */
static void refine_intent(const cJSON *intent, const char *event_type, Status *status)
{
    (void)event_type;
    bool needs_method = same(status->name, "requires_payment_method");
    bool declined = cJSON_IsObject(json_get(intent, "last_payment_error")) ||
                    cJSON_IsObject(json_get(intent, "last_setup_error"));
    /* Updating an intent clears its last error, so that alone cannot show an earlier attempt. The
     * charge or the setup attempt stays. */
    bool attempted = json_id(intent, "latest_charge") || json_id(intent, "latest_attempt");
    if (needs_method && declined)
        status->result = FAILED;
    status->untried =
        (needs_method || same(status->name, "requires_confirmation")) && !declined && !attempted;
}

/* An uncaptured charge is only a hold, and is marked refunded when the hold is let go. */
static void refine_charge(const cJSON *charge, const char *event_type, Status *status)
{
    (void)event_type;
    if (status->result != SUCCEEDED)
        return;
    if (cJSON_IsFalse(json_get(charge, "captured")))
        status->result = json_is_true(charge, "refunded") ? FAILED : PROCESSING;
    else
        status->rank++;
}

/* A session whose delayed payment failed looks the same as one still waiting: only the event
 * says so. */
static void refine_session(const cJSON *session, const char *event_type, Status *status)
{
    const char *payment = json_string(session, "payment_status");
    if (!same(status->name, "complete"))
        return;
    if (same(payment, "paid") || same(payment, "no_payment_required"))
        *status = (Status){status->name, SUCCEEDED, 3, FINAL};
    else if (same(event_type, "checkout.session.async_payment_failed"))
        *status = (Status){status->name, FAILED, 3, FINAL};
}

/* A v2 inbound transfer has a history in place of a status. */
static void refine_inbound_transfer(const cJSON *transfer, const char *event_type, Status *status)
{
    (void)event_type;
    const cJSON *entry;
    cJSON_ArrayForEach (entry, json_get(transfer, "transfer_history")) {
        const char *type = json_string(entry, "type");
        if (same(type, "bank_debit_failed") || same(type, "bank_debit_returned"))
            *status = (Status){NULL, FAILED, 3, FINAL};
        else if (same(type, "bank_debit_succeeded") && !status->final)
            *status = (Status){NULL, SUCCEEDED, 2, OPEN};
    }
}

#define ORDINARY (CREATED_FILTER | CREATABLE | TAKES_METADATA)
#define INSTRUMENT (CREATABLE | TAKES_METADATA | DELETABLE)
/* A v1 Treasury list needs a financial account, which a search cannot name. */
#define TREASURY (CREATABLE | TAKES_METADATA | UNLISTED)

/* clang-format off */
const Resource catalogue[] = {
    {.type = "payment_intent", .path = "/v1/payment_intents", .flags = ORDINARY | SEARCHABLE | MONEY,
     .amount_field = "amount", .statuses = intent_statuses, .refine = refine_intent,
     .collect_action = "confirm", .dashboard = "payments"},
    {.type = "charge", .path = "/v1/charges", .flags = ORDINARY | SEARCHABLE | MONEY,
     .amount_field = "amount", .statuses = movement_statuses, .refine = refine_charge,
     .dashboard = "payments"},
    {.type = "refund", .path = "/v1/refunds", .flags = ORDINARY | MONEY,
     .amount_field = "amount", .statuses = movement_statuses},
    {.type = "dispute", .path = "/v1/disputes", .flags = CREATED_FILTER | MONEY,
     .amount_field = "amount", .statuses = dispute_statuses},
    {.type = "transfer", .path = "/v1/transfers", .flags = ORDINARY | MONEY,
     .amount_field = "amount"},
    {.type = "payout", .path = "/v1/payouts", .flags = ORDINARY | MONEY,
     .amount_field = "amount", .statuses = movement_statuses, .creating_action = "reverse",
     .dashboard = "payouts"},
    {.type = "balance_transaction", .path = "/v1/balance_transactions",
     .flags = CREATED_FILTER | MONEY, .amount_field = "amount"},
    {.type = "invoice", .path = "/v1/invoices", .flags = ORDINARY | SEARCHABLE | DELETABLE | MONEY,
     .amount_field = "total", .statuses = invoice_statuses, .collect_action = "pay",
     .dashboard = "invoices"},
    {.type = "customer", .path = "/v1/customers", .flags = ORDINARY | SEARCHABLE | DELETABLE,
     .dashboard = "customers"},
    {.type = "subscription", .path = "/v1/subscriptions", .flags = ORDINARY | SEARCHABLE,
     .statuses = subscription_statuses, .passes = {"status=all"}, .dashboard = "subscriptions"},
    {.type = "checkout.session", .path = "/v1/checkout/sessions", .flags = ORDINARY,
     .amount_field = "amount_total", .statuses = session_statuses, .refine = refine_session},
    {.type = "setup_intent", .path = "/v1/setup_intents", .flags = ORDINARY,
     .statuses = intent_statuses, .refine = refine_intent, .collect_action = "confirm"},
    {.type = "payment_method", .path = "/v1/payment_methods",
     .flags = CREATABLE | TAKES_METADATA | UNLISTED},
    {.type = "payment_link", .path = "/v1/payment_links", .flags = CREATABLE | TAKES_METADATA},
    {.type = "product", .path = "/v1/products", .flags = ORDINARY | SEARCHABLE | DELETABLE,
     .dashboard = "products"},
    {.type = "price", .path = "/v1/prices", .flags = ORDINARY | SEARCHABLE,
     .passes = {"active=true", "active=false"}, .dashboard = "prices"},
    {.type = "plan", .path = "/v1/plans", .flags = ORDINARY | DELETABLE,
     .passes = {"active=true", "active=false"}},
    {.type = "coupon", .path = "/v1/coupons", .flags = ORDINARY | DELETABLE, .dashboard = "coupons"},
    {.type = "promotion_code", .path = "/v1/promotion_codes", .flags = ORDINARY},
    {.type = "subscription_schedule", .path = "/v1/subscription_schedules", .flags = ORDINARY,
     .statuses = document_statuses, .no_metadata_with = "from_subscription",
     .dashboard = "subscription_schedules"},
    {.type = "invoiceitem", .path = "/v1/invoiceitems", .flags = ORDINARY | DELETABLE,
     .amount_field = "amount"},
    {.type = "invoice_payment", .path = "/v1/invoice_payments", .flags = CREATED_FILTER,
     .amount_field = "amount_paid", .statuses = invoice_statuses},
    {.type = "credit_note", .path = "/v1/credit_notes", .flags = ORDINARY,
     .amount_field = "total", .statuses = document_statuses},
    {.type = "quote", .path = "/v1/quotes", .flags = CREATABLE | TAKES_METADATA,
     .amount_field = "amount_total", .statuses = document_statuses,
     .no_metadata_with = "from_quote"},
    {.type = "tax_rate", .path = "/v1/tax_rates", .flags = ORDINARY, .dashboard = "tax-rates"},
    {.type = "topup", .path = "/v1/topups", .flags = ORDINARY,
     .amount_field = "amount", .statuses = movement_statuses},
    {.type = "application_fee", .path = "/v1/application_fees", .flags = CREATED_FILTER,
     .amount_field = "amount"},
    {.type = "account", .path = "/v1/accounts", .flags = ORDINARY | DELETABLE},
    {.type = "v2.core.account", .path = "/v2/core/accounts", .flags = CREATABLE | TAKES_METADATA,
     .passes = {"", "closed=true"}},
    {.type = "event", .path = "/v1/events", .flags = CREATED_FILTER, .dashboard = "events"},
    {.type = "v2.core.event", .path = "/v2/core/events", .flags = CREATED_FILTER},

    {.type = "treasury.outbound_payment", .path = "/v1/treasury/outbound_payments",
     .flags = TREASURY | CREATED_FILTER, .amount_field = "amount", .statuses = treasury_statuses},
    {.type = "treasury.outbound_transfer", .path = "/v1/treasury/outbound_transfers",
     .flags = TREASURY, .amount_field = "amount", .statuses = treasury_statuses},
    {.type = "treasury.inbound_transfer", .path = "/v1/treasury/inbound_transfers",
     .flags = TREASURY, .amount_field = "amount", .statuses = treasury_statuses},
    {.type = "treasury.credit_reversal", .path = "/v1/treasury/credit_reversals",
     .flags = TREASURY, .amount_field = "amount", .statuses = treasury_statuses},
    {.type = "treasury.debit_reversal", .path = "/v1/treasury/debit_reversals",
     .flags = TREASURY, .amount_field = "amount", .statuses = treasury_statuses},
    {.type = "treasury.financial_account", .path = "/v1/treasury/financial_accounts",
     .flags = ORDINARY | OPT_IN},
    {.type = "v2.money_management.outbound_payment",
     .path = "/v2/money_management/outbound_payments", .flags = ORDINARY | OPT_IN,
     .amount_field = "amount", .statuses = treasury_statuses},
    {.type = "v2.money_management.outbound_transfer",
     .path = "/v2/money_management/outbound_transfers", .flags = ORDINARY | OPT_IN,
     .amount_field = "amount", .statuses = treasury_statuses},
    {.type = "v2.money_management.inbound_transfer",
     .path = "/v2/money_management/inbound_transfers", .flags = CREATED_FILTER | CREATABLE | OPT_IN,
     .amount_field = "amount", .statuses = treasury_statuses, .refine = refine_inbound_transfer},
    {.type = "issuing.cardholder", .path = "/v1/issuing/cardholders", .flags = ORDINARY | OPT_IN},
    {.type = "issuing.card", .path = "/v1/issuing/cards", .flags = ORDINARY | OPT_IN},
    {.type = "issuing.dispute", .path = "/v1/issuing/disputes", .flags = ORDINARY | OPT_IN,
     .amount_field = "amount"},

    {.type = "line_item", .path = "/v1/invoices/*/lines", .flags = LIST_ONLY,
     .amount_field = "amount", .parent = "invoice", .embedded_as = "lines"},
    {.type = "credit_note_line_item", .path = "/v1/credit_notes/*/lines", .flags = LIST_ONLY,
     .amount_field = "amount", .parent = "credit_note", .embedded_as = "lines"},
    {.type = "subscription_item", .path = "/v1/subscription_items",
     .flags = CREATABLE | TAKES_METADATA | DELETABLE | UNLISTED,
     .parent = "subscription", .parent_param = "subscription", .embedded_as = "items"},
    {.type = "transfer_reversal", .path = "/v1/transfers/*/reversals",
     .flags = CREATABLE | TAKES_METADATA, .amount_field = "amount",
     .parent = "transfer", .embedded_as = "reversals"},
    {.type = "fee_refund", .path = "/v1/application_fees/*/refunds",
     .flags = CREATABLE | TAKES_METADATA, .amount_field = "amount",
     .parent = "application_fee", .embedded_as = "refunds"},
    {.type = "balance_transaction", .path = "/v1/balance_transactions", .flags = CREATED_FILTER,
     .parent = "payout", .parent_param = "payout"},
    {.type = "payment_method", .path = "/v1/customers/*/payment_methods", .flags = WITH_BACKFILL,
     .parent = "customer"},
    {.type = "tax_id", .path = "/v1/customers/*/tax_ids", .flags = CREATABLE | DELETABLE,
     .parent = "customer"},
    {.type = "customer_balance_transaction", .path = "/v1/customers/*/balance_transactions",
     .flags = ORDINARY, .amount_field = "amount", .parent = "customer"},
    {.type = "item", .path = "/v1/checkout/sessions/*/line_items", .flags = LIST_ONLY,
     .amount_field = "amount_total", .parent = "checkout.session"},
    {.type = "person", .path = "/v1/accounts/*/persons",
     .flags = CREATABLE | TAKES_METADATA | DELETABLE, .parent = "account"},
    {.type = "card", .path = "/v1/customers/*/sources", .flags = INSTRUMENT,
     .prefixes = "card tok", .parent = "customer"},
    {.type = "bank_account", .path = "/v1/customers/*/sources", .flags = INSTRUMENT,
     .prefixes = "ba btok", .parent = "customer"},
    {.type = "source", .path = "/v1/customers/*/sources", .flags = INSTRUMENT,
     .prefixes = "src", .parent = "customer"},
    {.type = "card", .path = "/v1/customers/*/cards", .flags = INSTRUMENT,
     .prefixes = "card tok", .parent = "customer"},
    {.type = "bank_account", .path = "/v1/customers/*/bank_accounts", .flags = INSTRUMENT,
     .prefixes = "ba btok", .parent = "customer"},
    {.type = "bank_account", .path = "/v1/accounts/*/external_accounts", .flags = INSTRUMENT,
     .prefixes = "ba btok", .parent = "account"},
    {.type = "card", .path = "/v1/accounts/*/external_accounts", .flags = INSTRUMENT,
     .prefixes = "card tok", .parent = "account"},
    {0}};

const NestedPath nested_paths[] = {
    {.type = "refund", .path = "/v1/charges/*/refunds"},
    {.type = "refund", .path = "/v1/charges/*/refund", .answers_with_parent = true},
    {.type = "subscription", .path = "/v1/customers/*/subscriptions"},
    {0}};
/* clang-format on */
