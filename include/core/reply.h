/* What one attempt's ending says about an operation. */
#pragma once

#include "core/operation.h"

typedef enum {
    SHOULD_RETRY_UNSAID,
    SHOULD_RETRY_NO,
    SHOULD_RETRY_YES,
} ShouldRetry;

typedef struct {
    int64_t status; /* 0 if no reply came */
    bool not_sent;  /* provably, nothing left */
    bool replayed;
    bool reported_before; /* an app that lost our answer reports the same request again */
    bool unheard;         /* the gateway's caller has hung up, and will not get it */
    ShouldRetry should_retry;
    const char *request_id;

    bool whole_body; /* a JSON object, with the object that a create must return */
    bool has_error;  /* Stripe's error shape */
    const char *error_type, *error_code, *error_message;
    const Sighting *object; /* that the body holds, or that its error carries */
} Reply;

typedef enum {
    REPLY_EXECUTED,
    REPLY_NOTHING_LEARNED,
    REPLY_IN_DOUBT,       /* a resend may tell */
    REPLY_STAYS_IN_DOUBT, /* only reading can tell */
    REPLY_KEY_CONFLICT,
    REPLY_REFUSED,     /* this attempt was */
    REPLY_KEY_REFUSED, /* every attempt under the key was */
} ReplyClass;
extern const char *const reply_class_names[REPLY_KEY_REFUSED + 1];

ReplyClass reply_classify(const Operation *operation, const Reply *reply);
