/* Plays facts to one operation, through the same wire code as the service, with no I/O. In JSON
 * here, single quotes stand for double ones. */
#pragma once

#include "core/facts.h"
#include "stripe/call.h"

#include <criterion/criterion.h>

#define START (INT64_C(1800000000) * SECOND)
#define SETTLE_AFTER DAY

typedef struct {
    Operation *operation;
    Evidence *evidence;
    Moment moment;
    Operation *rival; /* another story's, on the same object; or NULL */
} Story;

/* Fills in what `call` leaves out. NULL, with `error`, if it is refused. */
Operation *propose(Call call, const char *params, Error *error);

/* An operation with the id op_1, recorded at START. */
Story story_of(Way way, const char *method, const char *path, const char *params);
Story payment_story(Way way);
void story_clear(Story *story);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Story, story_clear)

Origin story_origin(Story *story, Source source);
Bytes story_json(Story *story, const char *format, ...) G_GNUC_PRINTF(2, 3);

void time_passes(Story *story, Millis duration);

/* One whole attempt. `body` may be NULL. */
ReplyClass attempt(Story *story, Reply head, const char *body);

/* An event `second` seconds after START, with the key `key` (or NULL), about `object`. */
Match event_shows(Story *story, const char *type, int second, const char *key, const char *object);
Match list_shows(Story *story, int second, const char *object);

/* A complete settling search that begins now. */
Search full_search(const Story *story);

/* Lets the settling time pass, and then makes that search. */
void settle(Story *story, bool look_alike);

bool has_finding(const Story *story, FindingKind kind);

#define assert_state(story, expected) \
    cr_assert_str_eq(state_names[(story).operation->state], expected)
#define assert_result(story, expected)                                                             \
    cr_assert_str_eq((story).operation->result ? result_names[(story).operation->result] : "none", \
                     expected)
#define assert_next(story, expected) \
    cr_assert_str_eq(operation_next_action((story).operation, (story).moment.now), expected)

#define PAYMENT "{'amount':1200,'currency':'usd','confirm':true}"
#define STAMP "'metadata':{'closeout_operation':'op_1'}"
#define INTENT(id, created, status, rest)                                   \
    "{'id':'" id "','object':'payment_intent','created':180000000" #created \
    ",'amount':1200,'currency':'usd','status':'" status "'," rest "}"
#define STRIPE_ERROR(type, rest) "{'error':{'type':'" type "','message':'No.'" rest "}}"
