/* What Closeout knows about each Stripe resource. A new resource is one row in resources.c. */
#pragma once

#include "core/operation.h"

typedef struct {
    const char *name;
    Result result;
    int rank; /* later statuses rank higher; two that can come in either order share a rank */
    bool final;
    bool untried; /* an intent on which no charge has been tried yet */
} Status;

typedef enum {
    CREATED_FILTER = 1 << 0,
    CREATABLE = 1 << 1,
    TAKES_METADATA = 1 << 2,
    SEARCHABLE = 1 << 3,
    DELETABLE = 1 << 4,
    MONEY = 1 << 5,         /* re-listed by default, and needed to close a day */
    UNLISTED = 1 << 6,      /* GET on its path does not show all of them */
    LIST_ONLY = 1 << 7,     /* one of them cannot be fetched by its id */
    WITH_BACKFILL = 1 << 8, /* a child list that a full backfill reads for every parent */
    OPT_IN = 1 << 9, /* of a product that most accounts lack, so it is imported only by its path */
} ResourceFlag;

enum {
    MAX_LIST_PASSES = 2
};

typedef struct {
    const char *type; /* its `object` field */
    const char *path; /* a "*" stands for the parent's id */
    unsigned flags;
    const char *amount_field;
    const Status *statuses; /* ends with a NULL name; NULL if it has none */
    /* For a resource whose status does not say it all. */
    void (*refine)(const cJSON *object, const char *event_type, Status *status);
    const char *passes[MAX_LIST_PASSES]; /* the filters that together list everything */
    const char *collect_action;          /* the action that tries to take a payment */
    const char *creating_action;         /* an action that makes another one of these */
    const char *no_metadata_with;        /* a parameter beside which a create refuses metadata */
    const char *prefixes;  /* of its ids and tokens, where several types share its path */
    const char *dashboard; /* its segment in Dashboard addresses */

    /* For a child list. */
    const char *parent;       /* its parent's type */
    const char *parent_param; /* the filter that names the parent, where the path does not */
    const char *embedded_as;  /* the parent's field that holds the start of the list */
} Resource;

/* Ends with a NULL type. A type's main row comes before any child list of that type. */
extern const Resource catalogue[];

/* An older path for a resource that also has its own, as in /v1/charges/ch_1/refunds. */
typedef struct {
    const char *type, *path;
    bool answers_with_parent; /* a create there returns the parent, and not what it made */
} NestedPath;

/* Ends with a NULL type. */
extern const NestedPath nested_paths[];

const Resource *resource_of_type(const char *type);

/* Some types share a path, such as a customer's cards and bank accounts. This gives the one that
 * `clue` (a type, an id, a token or NULL) points to, or else `resource`. */
const Resource *resource_beside(const Resource *resource, const char *clue);

/* Whether objects of this type are seen only in their parent or its list, as invoice lines are. */
bool resource_is_only_listed(const char *type);

/* The resource that `path` lists, given `filters` (a query string), or NULL. */
const Resource *resource_listed_at(const char *path, const char *filters);

/* The name that settings and commands use: its path after the version, as in checkout/sessions. */
const char *resource_name(const Resource *resource);

/* The resource of that name whose list needs no parent, or NULL. */
const Resource *resource_named(const char *name);
bool resource_lists_alone(const Resource *resource);

/* The filters of one pass of its list ("" for none), or NULL after the last pass. */
const char *resource_pass(const Resource *resource, int index);

/* Its list's path under `parent_id`, and an object's own path (NULL if it has none). The caller
 * frees them. */
char *resource_list_path(const Resource *resource, const char *parent_id);
char *resource_object_path(const Resource *resource, const char *parent_id, const char *id);

/* The amount of an object or of a create's parameters, or NO_AMOUNT. `resource` may be NULL. */
int64_t resource_amount(const Resource *resource, const cJSON *object);

/* The JSON object that holds `currency`: `object` itself, or on v2 its `amount`. */
const cJSON *currency_holder(const cJSON *object);

/* Where an object stands. `resource` and `event_type` may be NULL. */
Status resource_status(const Resource *resource, const cJSON *object, const char *event_type);

/* The id of the parent that a child list's path or filters name, or NULL. The caller frees it. */
char *resource_parent_in(const Resource *resource, const char *path, const char *filters);
