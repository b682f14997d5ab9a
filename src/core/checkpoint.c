#include "core/checkpoint.h"

const char *const cursor_kind_names[] = {"starting_after", "ending_before", "search_page",
                                         "next_page_url"};

enum {
    MAX_FRUITLESS_RESTARTS = 10,
    PAGES_KEPT_FROM_AN_UNBOUNDED_LIST = 24,
};

static Window fresh_window(const Window *model, int64_t from, int64_t to)
{
    return (Window){.path = model->path,
                    .filters = model->filters,
                    .kind = model->kind,
                    .timed = model->timed,
                    .covers = model->covers,
                    .from = from,
                    .to = to,
                    .floor = from};
}

bool window_advance(const Window *window, const PageOutline *page, Step *step)
{
    *step = (Step){.window = *window};
    Window *next = &step->window;
    next->step++;
    next->done = !page->has_more;
    if (window->step == 0)
        next->top = window->to ? MIN(window->to, page->read_at) : page->read_at;

    const char *cursor = page->next_token;
    if (window->kind == CURSOR_ENDING_BEFORE) {
        cursor = page->first_id;
        next->reached = page->count ? page->first_created : window->reached;
    } else if (window->kind == CURSOR_STARTING_AFTER) {
        cursor = page->last_id;
        next->reached = page->count ? page->last_created : window->reached;
        next->done |= page->last_created && page->last_created < window->floor;
    }
    if (!next->done && (!cursor || same(cursor, window->cursor)))
        return false;
    if (cursor)
        next->cursor = cursor;
    return true;
}

void window_split(Step *step, const PageOutline *page, int64_t open_windows)
{
    Window *window = &step->window;
    if (window->done || !window->timed || window->kind != CURSOR_STARTING_AFTER)
        return;
    /* Each window ends on a page that is partly wasted, and the more are open, the less another
     * adds. The last page shows how dense the list is here. */
    int64_t page_span = MAX(page->first_created - page->last_created, 1);
    int64_t remaining = window->reached - window->floor;
    if (remaining / page_span <= 2 * open_windows)
        return;
    int64_t kept = remaining / 2;
    /* With no lower bound it doubles the age instead, which soon finds where the list begins: so
     * empty years cost one read, not a search. */
    if (window->floor == 0)
        kept = MIN(kept, MAX(PAGES_KEPT_FROM_AN_UNBOUNDED_LIST * page_span,
                             page->read_at - window->reached));
    int64_t boundary = window->reached - kept;
    step->spawns = true;
    step->spawned = fresh_window(window, window->floor, boundary - 1);
    window->floor = boundary;
}

bool window_restart(const Window *window, Step *step)
{
    if (window->step == 0)
        return false;
    *step = (Step){.window = *window, .spawns = true};
    step->window.done = true;
    step->window.step++;

    Window *rest = &step->spawned;
    *rest = fresh_window(window, window->floor, window->to);
    if (window->kind == CURSOR_ENDING_BEFORE) {
        /* Without a cursor Stripe lists only newest first. */
        rest->kind = CURSOR_STARTING_AFTER;
        rest->from = rest->floor = window->reached;
    } else if (window->kind == CURSOR_STARTING_AFTER && window->timed) {
        rest->to = window->reached;
    }
    /* What it has not finished is no longer its to vouch for. */
    step->window.floor = window->reached ? window->reached + 1 : INT32_MAX;
    rest->restarts =
        rest->to == window->to && rest->from == window->from ? window->restarts + 1 : 0;
    return rest->restarts <= MAX_FRUITLESS_RESTARTS;
}

bool window_covered(const Window *window, int64_t *from, int64_t *to)
{
    /* More objects of the cursor's own second may lie on the next page. */
    *from = window->done ? window->floor : MAX(window->floor, window->reached + 1);
    *to = window->top;
    return window->covers && (window->done || window->reached) && window->step > 0 && *from <= *to;
}
