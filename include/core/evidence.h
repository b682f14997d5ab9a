/* What a webhook, a page or a reply showed, in the one form that the rest of Closeout takes. */
#pragma once

#include "base/bytes.h"
#include "core/ties.h"
#include "core/version.h"

#define NO_AMOUNT INT64_MIN

/* The `account` of everything that belongs to no connected account. */
#define OWN_ACCOUNT ""

typedef enum {
    SOURCE_NONE,
    SOURCE_RESPONSE,
    SOURCE_WEBHOOK,
    SOURCE_EVENT_LIST,
    SOURCE_OBJECT_LIST,
    SOURCE_DECISION,
} Source;
extern const char *const source_names[SOURCE_DECISION + 1];

typedef enum {
    RESULT_NONE,
    RESULT_FAILED,
    RESULT_PROCESSING,
    RESULT_SUCCEEDED,
} Result;
extern const char *const result_names[RESULT_SUCCEEDED + 1];

typedef struct {
    const char *id, *type, *account, *api_version;
    const char *object_id, *object_type, *operation_id;
    const char *idempotency_key, *request_id;
    Millis created;
    /* Stripe dates events in whole seconds, and often makes several about one object in the same
     * second. This adds the rank of the object's status, so that `processing` precedes `succeeded`.
     */
    Millis occurred_at;
    bool livemode;
    Source source;
    Ties ties; /* of its object */
    Bytes body;
} Event;

enum {
    MAX_LINKED_OBJECTS = 4
};

/* One object, seen once. */
typedef struct Sighting {
    Source source;
    const char *account, *type, *id;
    const char *status, *currency;
    int64_t amount;
    Millis created; /* 0 if not shown */
    Millis read_at; /* when the read that showed it began, on Stripe's clock; 0 in an event */
    Version version;
    Result result;         /* of the call that created it */
    Result call_result;    /* of the call that caused this sighting, if that call collects money */
    bool tells_of_failure; /* its event says that what was tried failed */
    bool final;            /* its result can never change */
    bool untried;          /* an intent on which no charge has been tried yet */
    bool unreadable;       /* Stripe refused to show it, and asking again will not help */
    bool deleted;
    bool ended;   /* deleted, or in the state that a DELETE leaves it in */
    bool undated; /* a replay, an app's report or an expanded read: it overwrites no stored copy */

    const char *operation_id; /* from its metadata */
    const char *copy_of;      /* the object that Stripe copied it from, metadata and all */
    const Event *event;       /* that showed it, or NULL */
    const char *linked_ids[MAX_LINKED_OBJECTS];
    Ties ties;

    Bytes data; /* none if the object was only named */
    const char *api_version;
    const char *parent_id;
    const struct Sighting *embedded_in;
} Sighting;

/* The event that showed it, by itself or inside its parent. NULL if none did. */
static inline const Event *sighting_event(const Sighting *sighting)
{
    return sighting->embedded_in ? sighting->embedded_in->event : sighting->event;
}

/* What the state of an action's target says about that action. */
typedef enum {
    EFFECT_NONE,       /* the target has not been read */
    EFFECT_UNREADABLE, /* Stripe will not show the target */
    EFFECT_UNCLEAR,    /* the target has changed, and the action may or may not be why */
    EFFECT_UNSEEN,     /* the effect does not show, but how the target was before is not known */
    EFFECT_ABSENT, /* the target is as before, or in a state that the action cannot have led to */
    EFFECT_SHOWN,
} Effect;
extern const char *const effect_names[EFFECT_SHOWN + 1];

/* An object or a child list that has to be read from Stripe. */
typedef struct {
    const char *account, *path;
    const char *filters;        /* a query string, or "" */
    const char *type, *id;      /* of the object; for a list, of its items and its parent */
    bool is_list, for_user;     /* for_user: part of an import that a user asked for */
    bool for_operation;         /* an open operation waits for it, as for a search */
    Millis not_before;          /* 0 for at once */
    const Event *if_new;        /* wanted only if this event was not stored before */
    const Sighting *if_changed; /* wanted only if this sighting changed what is stored */
} Fetch;

/* A list that was seen whole, so that a parent's older children are no longer in it. */
typedef struct {
    const char *account, *type, *parent_id;
    Version version;
    const Sighting *embedded_in;
} WholeList;

/* Owns everything that its members point to. */
typedef struct {
    GPtrArray *events, *sightings, *fetches, *whole_lists;
    GPtrArray *buffers;
    size_t size; /* of the buffers */
    GStringChunk *strings;
} Evidence;

Evidence *evidence_new(void);
void evidence_free(Evidence *evidence);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Evidence, evidence_free)

/* A copy of `text` (which may be NULL) that lasts as long as the evidence. */
const char *evidence_keep(Evidence *evidence, const char *text);

/* Takes `buffer`, and gives a view of it that lasts as long as the evidence. */
Bytes evidence_take(Evidence *evidence, GString *buffer);

/* Adds a copy of `*item` to one of the four lists, and gives the copy. */
#define EVIDENCE_ADD(list, item) evidence_add((list), (item), sizeof *(item))
void *evidence_add(GPtrArray *list, const void *item, size_t size);

/* A point to go back to, dropping what was added since. Kept strings stay. */
typedef struct {
    guint events, sightings, fetches, whole_lists;
} EvidenceMark;

EvidenceMark evidence_mark(const Evidence *evidence);
void evidence_rewind(Evidence *evidence, EvidenceMark mark);
