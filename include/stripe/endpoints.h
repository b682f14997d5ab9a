/* The webhook endpoints at Stripe, and the event types that they take. */
#pragma once

#include "base/json.h"

#define WEBHOOK_PATH "/webhooks/stripe"

/* One page holds them all, since an account has at most 16. */
#define ENDPOINT_LIST "/v1/webhook_endpoints?limit=100"

/* The types that the manual tells users to choose. Ends with NULL. */
extern const char *const recommended_events[];

/* Its address if that could be Closeout's, or NULL. The caller frees it. */
char *endpoint_address(const cJSON *endpoint);

/* Whether `enabled_events` has this very entry; and whether it has that or "*". */
bool endpoint_names(const cJSON *endpoint, const char *entry);
bool endpoint_takes(const cJSON *endpoint, const char *type);

/* What is known about the endpoint that sends to Closeout. */
typedef struct {
    const cJSON *listed;     /* the data of ENDPOINT_LIST, or NULL if it was not read */
    bool has_delivered_type; /* a webhook of the type in question has come lately */
    bool is_unheard_of;      /* no webhook has come lately, though an endpoint should exist */
} EndpointClues;

/* Whether an event of this type should have come by webhook. */
bool webhook_is_expected(const char *type, const EndpointClues *clues);
