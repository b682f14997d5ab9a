#include "sim/behaviour.h"

#define CONFIRM_PARAMS                                                                         \
    "payment_method payment_method_data payment_method_options return_url confirmation_token " \
    "mandate_data use_stripe_sdk"

static bool detach_method(Call *call, cJSON *method)
{
    tree_set_string(method, "customer", NULL);
    commit(call, method, "payment_method.detached");
    return true;
}

static bool cancel_subscription(Call *call, cJSON *subscription)
{
    tree_set_int(subscription, "ended_at", call->now);
    commit_as(call, subscription, "deleted");
    return true;
}

static bool close_account(Call *call, cJSON *account)
{
    if (json_is_true(account, "closed"))
        return refuse(call, "account_closed", NULL, "This account is already closed.");
    tree_set_bool(account, "closed", true);
    commit(call, account, "v2.core.account.closed");
    return true;
}

static const Action actions[] = {
    {"payment_intent", "create", .behaviour = create_intent},
    {"payment_intent", "confirm", UNCONFIRMED, .behaviour = confirm_intent,
     .params = CONFIRM_PARAMS " capture_method error_on_requires_action mandate off_session "
                              "receipt_email setup_future_usage shipping"},
    {"payment_intent", "capture", "requires_capture", .behaviour = capture_intent,
     .params = "amount_to_capture application_fee_amount final_capture metadata "
               "statement_descriptor statement_descriptor_suffix transfer_data"},
    {"payment_intent", "cancel", UNCONFIRMED " requires_capture processing", "canceled",
     "canceled_at", .params = "cancellation_reason", .behaviour = cancel_intent},
    {"payment_intent", "increment_authorization", "requires_capture",
     .params = "amount description metadata", .behaviour = raise_authorization},
    {"payment_intent", "verify_microdeposits", "requires_action", "processing",
     .event = "payment_intent.processing", .params = "amounts descriptor_code"},
    {"payment_method", "create", .behaviour = create_payment_method},
    {"payment_method", "attach", .params = "customer", .behaviour = attach_method},
    {"payment_method", "detach", .behaviour = detach_method},
    {"customer", "create", .behaviour = create_customer},
    {"setup_intent", "create", .behaviour = create_setup_intent},
    {"setup_intent", "confirm", UNCONFIRMED, "succeeded", .event = "setup_intent.succeeded",
     .params = CONFIRM_PARAMS},
    {"setup_intent", "cancel", UNCONFIRMED, "canceled", .event = "setup_intent.canceled",
     .params = "cancellation_reason"},
    {"charge", "create", .behaviour = create_charge},
    {"charge", "capture", .params = "amount receipt_email", .behaviour = capture_charge},
    {"refund", "create", .behaviour = create_refund},
    {"refund", "cancel", "requires_action", "canceled", .behaviour = undo_refund},
    {"dispute", "close", "needs_response warning_needs_response", "lost",
     .event = "charge.dispute.closed"},
    {"checkout.session", "create", .behaviour = create_session},
    {"checkout.session", "expire", "open", "expired", .behaviour = expire_session},
    {"subscription", "create", .behaviour = create_subscription},
    {"subscription", "update", .behaviour = update_subscription},
    {"subscription", "delete", "incomplete trialing active past_due unpaid paused", "canceled",
     "canceled_at", .params = "cancellation_details invoice_now prorate",
     .behaviour = cancel_subscription},
    {"subscription", "pause", "active trialing", "paused", .event = "customer.subscription.paused"},
    {"subscription", "resume", "paused", "active", .event = "customer.subscription.resumed",
     .params = "billing_cycle_anchor proration_behavior"},
    {"subscription_item", "create", .behaviour = save_subscription_item},
    {"subscription_item", "update", .behaviour = save_subscription_item},
    {"subscription_item", "delete",
     .params = "clear_usage payment_behavior proration_behavior proration_date",
     .behaviour = delete_subscription_item},
    {"subscription_schedule", "cancel", "not_started active", "canceled", "canceled_at",
     "subscription_schedule.canceled", .params = "invoice_now prorate"},
    {"subscription_schedule", "release", "not_started active", "released", "released_at",
     .event = "subscription_schedule.released"},
    {"invoice", "create", .behaviour = create_invoice},
    {"invoice", "finalize", "draft", .params = "auto_advance", .behaviour = finalize_invoice},
    {"invoice", "pay", "draft open uncollectible", .behaviour = pay_invoice,
     .params = "forgive mandate off_session paid_out_of_band payment_method source"},
    {"invoice", "void", "open uncollectible", "void", "voided_at", .event = "invoice.voided"},
    {"invoice", "mark_uncollectible", "open", "uncollectible", "marked_uncollectible_at",
     .event = "invoice.marked_uncollectible"},
    {"invoice", "send", "open paid", .event = "invoice.sent"},
    {"invoiceitem", "create", .behaviour = create_invoice_item},
    {"credit_note", "void", "issued", "void", "voided_at", .event = "credit_note.voided"},
    {"quote", "finalize", "draft", "open", "finalized_at", .event = "quote.finalized"},
    {"quote", "accept", "open", "accepted", "accepted_at", .event = "quote.accepted"},
    {"quote", "cancel", "draft open", "canceled", "canceled_at", .event = "quote.canceled"},
    {"transfer", "create", .behaviour = create_transfer},
    {"transfer_reversal", "create", .behaviour = create_reversal},
    {"fee_refund", "create", .behaviour = create_reversal},
    {"payout", "create", .behaviour = create_payout},
    {"payout", "cancel", "pending", "canceled", .behaviour = cancel_payout},
    {"payout", "reverse", "paid", .params = "metadata", .behaviour = reverse_payout},
    {"topup", "cancel", "pending", "canceled", .event = "topup.canceled"},
    {"treasury.outbound_payment", "cancel", "processing", "canceled", "canceled_at",
     .behaviour = end_outbound_payment},
    {"billing_portal.session", "create", .behaviour = create_portal_session},
    {"billing.meter_event", "create", .behaviour = create_meter_event},
    {"tax.calculation", "create", .behaviour = create_calculation},
    {"token", "create", .behaviour = create_token},
    {"ephemeral_key", "create", .behaviour = create_ephemeral_key},
    {"account_link", "create", .behaviour = create_account_link},
    {"v2.core.account", "close", .params = "applied_configurations", .behaviour = close_account},
};

const Action *action_named(const Resource *resource, const char *name)
{
    for (size_t i = 0; i < G_N_ELEMENTS(actions); i++) {
        if (same(actions[i].type, resource->type) && same(actions[i].name, name))
            return &actions[i];
    }
    return NULL;
}
