/* What invoices, subscriptions and Checkout Sessions have in common. */
#pragma once

#include "sim/calendar.h"

/* The price that an item's parameters name or describe, which the caller frees. An unknown id gets
 * the usual price. */
cJSON *price_of(Call *call, const cJSON *item);
int64_t cost_of(const cJSON *item);

/* A subscription's or a session's item, from its parameters. The owner takes its currency. */
cJSON *item_new(Call *call, const char *type, cJSON *owner, const cJSON *params);

/* `source` may be NULL. */
void add_line(Call *call, const cJSON *invoice, const cJSON *source);
void total_lines(Call *call, cJSON *invoice);

/* Tries to collect an open invoice. False when the payment failed; one by bank debit leaves the
 * invoice open. */
bool collect(Call *call, cJSON *invoice, const char *method);

/* The intent, which the caller frees, that tried to pay `amount` for an invoice or a session. */
cJSON *charge_for(Call *call, const cJSON *owner, int64_t amount, const char *method);
