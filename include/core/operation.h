/* One logical Stripe write, and what is known of its fate.
 *
 * Facts only ever add to what is known, in ways that commute, and the state is worked out afresh
 * from that. So the same facts give the same state in any order, however often they are repeated.
 * Nothing here does I/O or reads a clock. */
#pragma once

#include "core/evidence.h"
#include "core/operation_fields.h"

typedef enum {
    WAY_RECORDED,
    WAY_SENT,
    WAY_GATEWAY,
} Way;
extern const char *const way_names[WAY_GATEWAY + 1];

typedef enum {
    CALL_CREATE,  /* makes an object, and its result follows that object */
    CALL_ACTION,  /* changes an object; if it ran, it succeeded */
    CALL_COLLECT, /* an action that tries to take a payment, which may still fail */
    CALL_DELETE,  /* a v1 DELETE, for which Stripe ignores the key */
    CALL_OTHER,   /* on a resource that is not in the catalogue */
} CallKind;
extern const char *const call_kind_names[CALL_OTHER + 1];

/* What Stripe does with a second action like this one. It decides what the target's
 * state proves. */
typedef enum {
    REPEAT_UNKNOWN,  /* a create, or an action whose effect cannot be read from its target */
    REPEAT_REFUSED,  /* it can happen only once, like a final capture or a cancel */
    REPEAT_HARMLESS, /* an update, which would set the same values again */
    REPEAT_POSSIBLE, /* it would move money again, like a partial capture */
} Repeat;
extern const char *const repeat_names[REPEAT_POSSIBLE + 1];

typedef enum {
    STATE_PENDING,
    STATE_UNKNOWN,
    STATE_EXECUTED,
    STATE_REFUSED,
    STATE_ABSENT,
    STATE_REVIEW,
} State;
extern const char *const state_names[STATE_REVIEW + 1];

/* Why the object is taken to be this operation's. A later basis outranks an earlier one. */
typedef enum {
    BASIS_NONE,
    BASIS_DECISION,
    BASIS_KEY,
    BASIS_PROOF, /* Stripe's reply, or the operation's id in the metadata */
} Basis;
extern const char *const basis_names[BASIS_PROOF + 1];

/* What a complete search after the settling time came to. All but the first two mean review. */
typedef enum {
    VERDICT_NONE,
    VERDICT_ABSENT,
    VERDICT_UNLISTABLE,
    VERDICT_UNREADABLE,
    VERDICT_LOOK_ALIKE,
    VERDICT_TOO_OLD,
} Verdict;
extern const char *const verdict_names[VERDICT_TOO_OLD + 1];

/* Stored, so the values never change. */
typedef enum {
    SIGN_DOUBT = 1 << 0,   /* some attempt may have run */
    SIGN_MET_500 = 1 << 1, /* so Stripe may still repair it, at any time */
    SIGN_RESEND_POINTLESS = 1 << 2,
    SIGN_KEY_CONFLICT = 1 << 3, /* the key has run with other parameters */
    SIGN_REFUSED = 1 << 4,      /* one attempt was refused */
    SIGN_KEY_REFUSED = 1 << 5,  /* the refusal speaks for every attempt under the key */
    SIGN_RAN = 1 << 6,          /* Stripe's reply said that it ran */
    SIGN_HALTED = 1 << 7,       /* the key must not be sent again */
    SIGN_EXPIRED = 1 << 8,      /* retry_until has passed */
    SIGN_WAS_CLOSED = 1 << 9,   /* it has been absent or refused */
    SIGN_RELEASED = 1 << 10,    /* an operator allowed a replacement */
    SIGN_OBJECT_FINAL = 1 << 11,
    SIGN_STRAY_OBJECT = 1 << 12, /* an object that it does not follow carries its id or key */
    SIGN_TRIED = 1 << 13,        /* its object is past the first step: a charge has been tried */
    SIGN_DECLINED = 1 << 14,     /* Stripe's reply was an error, although the call made an object */
    SIGN_COPIED = 1 << 15,    /* Stripe has copied its object, and the copy may be paid instead */
    SIGN_ANSWERED = 1 << 16,  /* the gateway's caller has been told that it ran */
    SIGN_CONTINUED = 1 << 17, /* its replacement acts on the same object */
    SIGN_KEY_PASSED_ON = 1 << 18, /* it never ran, and a corrected request has its key now */
    SIGN_KEY_INHERITED = 1 << 19, /* it is that corrected request */
    SIGN_RESTORED = 1 << 20,      /* the database had forgotten it, and knows it only from Stripe */
    SIGN_KEY_IS_OLDER = 1 << 21, /* Stripe had the key before the record, and may forget it early */

    /* These are about an action's target. */
    SIGN_TARGET_TOUCHED = 1 << 22, /* it has had an event since the first attempt */
    SIGN_OTHERS_ACTED = 1 << 23,   /* another request has changed what this one would change */
    SIGN_TARGET_PAID = 1 << 24,
    SIGN_TARGET_FAILED = 1 << 25, /* as its newest copy shows */
    SIGN_PAYMENT_FAILED =
        1 << 26,                /* as an event said; an invoice stays open, and does not show it */
    SIGN_SIDE_EFFECT = 1 << 27, /* another object's event carries its key */
    SIGN_OTHERS_DECLINED = 1 << 28, /* another request was declined since the first attempt */

    SIGN_ERASED = 1 << 29, /* an erasure has blanked the personal data in its parameters */
} Sign;

#define DECLARE_FIELD(name, form) FIELD_TYPE_##form name;

typedef struct {
    OPERATION_FIELDS(DECLARE_FIELD, DECLARE_FIELD)

    /* These are not columns. */
    bool has_open_finding;
    bool has_callers_id;   /* of a proposal: Closeout does not choose its id */
    bool has_no_reference; /* of a proposal at the gateway: its key stands in for one */
    GStringChunk *strings;
} Operation;

Operation *operation_new(void);
Operation *operation_copy(const Operation *operation);

/* A copy of its request alone, of which nothing is known yet. */
Operation *operation_copy_request(const Operation *operation);
void operation_free(Operation *operation);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Operation, operation_free)

/* A copy of `text` (which may be NULL) that lasts as long as the operation. */
const char *operation_keep(Operation *operation, const char *text);

static inline bool operation_has(const Operation *operation, Sign sign)
{
    return (operation->signs & sign) != 0;
}

static inline bool operation_is_open(const Operation *operation)
{
    return operation->state == STATE_PENDING || operation->state == STATE_UNKNOWN;
}

/* Whether Stripe may have run it before it was recorded. What passes through the gateway is sent
 * again anyway, and its reply tells. */
static inline bool operation_may_predate_its_record(const Operation *operation)
{
    return operation->callers_key && operation->way != WAY_GATEWAY;
}

/* Whether the caller says that it had sent the key itself before it recorded the operation. */
static inline bool operation_was_sent_unrecorded(const Operation *operation)
{
    return operation->first_sent_at < operation->created;
}

/* An unconfirmed intent or a Checkout Session moves no money by itself, but a buyer can pay it. */
static inline bool operation_concerns_money(const Operation *operation)
{
    return operation->moves_money || operation->payable;
}

/* Whether it was to make an intent and charge it, and only the intent is known to exist. */
bool operation_is_half_done(const Operation *operation);

/* Whether Closeout has seen every attempt itself, and none has run or is still out. */
bool operation_never_ran(const Operation *operation);

/* Whether its target's state, and not Stripe's word about this call, is what shows that it ran. */
bool operation_is_shown_by_target(const Operation *operation);

/* Whether a read of its target could still settle it. */
bool operation_awaits_its_target(const Operation *operation);

/* Whether an object that it names could settle it, so that a scan of its list is not enough. */
bool operation_has_object_to_read(const Operation *operation);

/* Whether its money has moved, by this call or by another on the intent or invoice that it pays. */
bool operation_has_been_paid(const Operation *operation);

/* Whether it moves money, and its amount or its currency is not known. */
bool operation_is_unpriced(const Operation *operation);

/* The key that its caller chose, or NULL. */
const char *operation_callers_key(const Operation *operation);

/* Its result if it has one, and otherwise its state. */
const char *operation_outcome_name(const Operation *operation);

bool operation_is_v2(const Operation *operation);

/* Whether Stripe replays an error under its key, as it does only for a v1 POST. */
bool operation_has_failures_saved(const Operation *operation);

/* The longest retry window for which Stripe is sure to remember the key. */
Millis operation_longest_retry_window(const Operation *operation);

/* Whether it may have moved money, or may yet, and no operator has accepted that. */
bool operation_bars_replacement(const Operation *operation);

/* Whether `later` acts on the object of `earlier` in a way that Stripe allows only once. A second
 * confirm of one intent, or a cancel after a capture, cannot move money twice. */
bool operation_continues(const Operation *later, const Operation *earlier);

/* Whether sending the key at `now` is still safe, and whether it could still tell us anything. */
bool operation_key_is_live(const Operation *operation, Millis now);
bool operation_resend_can_help(const Operation *operation, Millis now);

/* Whether Closeout should send it now. It sends a gateway call only while its caller waits. */
bool operation_attempt_is_due(const Operation *operation, bool caller_waits, Millis now);

/* Whether a gateway caller gets its object, read afresh, since sending the key would only bring a
 * saved 500 or is no longer allowed. */
bool operation_answers_with_its_object(const Operation *operation);

/* What the caller should do: send, resend, wait, decide or none. */
const char *operation_next_action(const Operation *operation, Millis now);

/* Why it is in its state, for people. The caller frees it. */
char *operation_reason(const Operation *operation, Millis now);
