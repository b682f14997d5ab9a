/* The rules of a checkpointed walk of one Stripe list. An import is one or more windows; each has
 * one kind of cursor and one set of filters for its whole life. Times here are Stripe's: whole Unix
 * seconds, with both ends of a range included. */
#pragma once

#include "base/bytes.h"
#include "core/budget.h"

typedef enum {
    CURSOR_STARTING_AFTER,
    CURSOR_ENDING_BEFORE,
    CURSOR_SEARCH_PAGE,
    CURSOR_NEXT_PAGE_URL,
} CursorKind;
extern const char *const cursor_kind_names[CURSOR_NEXT_PAGE_URL + 1];

typedef struct {
    /* What it asks for. */
    const char *path;
    const char *filters; /* a query string, or "" */
    CursorKind kind;
    bool timed;       /* the list takes a `created` filter */
    bool covers;      /* walking it shows everything that the list holds for that time */
    int64_t from, to; /* 0 for no bound */
    int64_t restarts; /* dead cursors in a row that led to it with no time gained */

    /* Its checkpoint. */
    const char *cursor; /* NULL before the first page */
    int64_t step;       /* pages committed */
    int64_t floor;      /* objects older than this are not its business */
    int64_t top;        /* the newest second that it vouches for */
    int64_t reached;    /* the `created` of the object at the cursor */
    bool done;
} Window;

/* What a page said. The ids and times are of its first and last objects, as listed. */
typedef struct {
    int64_t count;
    bool has_more;
    const char *first_id, *last_id;
    int64_t first_created, last_created;
    const char *next_token; /* a search's page, or v2's URL */
    int64_t read_at;        /* no object created by this second is still to appear, normally */
} PageOutline;

typedef struct {
    Window window; /* as it stands afterwards */
    bool spawns;
    Window spawned;
} Step;

/* Moves the checkpoint past `page`. False if the page claims more but gives no way forward. */
bool window_advance(const Window *window, const PageOutline *page, Step *step);

/* Adds to that step a new window for the far part of the walk, if it is long enough to be worth
 * one beside the import's `open_windows`. */
void window_split(Step *step, const PageOutline *page, int64_t open_windows);

/* Ends a window whose cursor Stripe no longer accepts, and spawns one for the rest. False if no
 * restart is possible. */
bool window_restart(const Window *window, Step *step);

/* The range that its committed pages have covered. False if there is none. */
bool window_covered(const Window *window, int64_t *from, int64_t *to);
