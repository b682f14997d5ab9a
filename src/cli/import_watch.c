#include "cli/import_watch.h"

#include "base/json_text.h"
#include "base/json_write.h"
#include "cli/import_progress.h"
#include "stripe/catalogue.h"
#include "sync/imports.h"

#include <inttypes.h>
#include <signal.h>

#define POLL_PAUSE (SECOND / 4)

const Column import_columns[] = {{"Import", "id", CELL_PLAIN},
                                 {"Path", "path", CELL_PLAIN},
                                 {"State", "state", CELL_PLAIN},
                                 {"Objects", "objects", CELL_NUMBER},
                                 {"New", "new", CELL_NUMBER},
                                 {"Changed", "changed", CELL_NUMBER},
                                 {"Pages", "pages", CELL_NUMBER},
                                 {"Last error", "last_error", CELL_PLAIN},
                                 {0}};

typedef struct {
    Remote *remote;
    const char *first;
    bool and_later;
    Answer *imports;
    Progress progress;
} Watch;

static volatile sig_atomic_t interrupted;

static void note_interrupt(int number)
{
    interrupted = number;
}

void catch_interrupt(void)
{
    /* A second Ctrl-C ends the process, should the service be slow to answer. */
    sigaction(SIGINT, &(struct sigaction){.sa_handler = note_interrupt, .sa_flags = SA_RESETHAND},
              NULL);
}

void say_how_to_watch(const char *first, bool and_later)
{
    say_to(stderr, "The import goes on in the service. To watch it: closeout import watch %s%s",
           first, and_later ? " --and-later" : "");
}

static Answer *list_since_first(const Watch *watch, const char *filters, Error *error)
{
    Listing listing = {"/v1/imports", .filters = filters, .oldest = watch->first};
    return remote_list(watch->remote, &listing, error);
}

static Answer *read_imports(const Watch *watch, Error *error)
{
    g_autoptr(Answer) first = remote_get(watch->remote, "/v1/imports/*", watch->first, error);
    if (!first)
        return NULL;
    if (watch->and_later && same(json_string(first->json, "purpose"), "user"))
        return list_since_first(watch, "purpose=user", error);
    Answer *only = answer_new_list();
    answer_add(only, bytes_in(first->text));
    return only;
}

static bool refresh(Watch *watch, Error *error)
{
    g_clear_pointer(&watch->imports, answer_free);
    watch->imports = read_imports(watch, error);
    if (!watch->imports)
        return false;
    watch->progress = progress_of(watch->imports->json);
    if (watch->progress.running > 0)
        return true;
    /* A page is committed together with the reads of the child lists that it needs. So once no
     * import is running, this count includes all of them. */
    g_autoptr(Answer) status = remote_get(watch->remote, "/v1/status", NULL, error);
    if (status)
        watch->progress.child_lists =
            json_int(json_get(status->json, "imports"), "queued_for_backfill", 0);
    return status != NULL;
}

/* Prints each new error of a running import. Without that, an import that waits to try again would
 * seem to hang. */
static void tell_new_errors(const cJSON *imports, GHashTable *told, const Meter *meter)
{
    const cJSON *import;
    cJSON_ArrayForEach (import, imports) {
        const char *message = json_string(import, "last_error");
        if (message && same(json_string(import, "state"), "running") &&
            g_hash_table_add(told, g_strdup(message))) {
            meter_clear(meter);
            say_to(stderr, "Trying again after: %s", message);
        }
    }
}

static bool follow(Watch *watch, Error *error)
{
    g_autoptr(GHashTable) told = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    bool answered = refresh(watch, error);
    Meter meter = meter_start(&watch->progress);
    while (answered && !interrupted && watch->progress.running + watch->progress.child_lists > 0) {
        tell_new_errors(watch->imports->json, told, &meter);
        meter_show(&meter, &watch->progress);
        clock_sleep(POLL_PAUSE);
        answered = refresh(watch, error);
    }
    meter_clear(&meter);
    return answered;
}

static void name_unfinished(const cJSON *imports)
{
    const cJSON *import;
    cJSON_ArrayForEach (import, imports) {
        const char *state = json_string(import, "state"), *id = json_string(import, "id");
        const char *filters = json_string(import, "filters");
        if (same(state, "complete"))
            continue;
        say("%s%s%s %s: %s", json_string(import, "path"), filters ? "?" : "",
            filters ? filters : "", same(state, "failed") ? "failed" : "is paused",
            same(state, "failed") ? json_string(import, "last_error") : id);
        if (same(json_string(import, "purpose"), "user"))
            say("  To go on from its checkpoint: closeout import resume %s", id);
        else
            say("  To read it again, import the list that it belongs to again.");
    }
}

static const Resource *resource_of(const cJSON *import)
{
    const char *filters = json_string(import, "filters");
    return resource_listed_at(json_string(import, "path"), filters ? filters : "");
}

/* The service does not record which import asked for a child list. So a list counts as ours if one
 * of our imports could have asked for it. */
static bool may_have_asked_for(const cJSON *imports, const cJSON *child)
{
    const Resource *list = resource_of(child);
    const cJSON *import;
    cJSON_ArrayForEach (import, imports) {
        const Resource *parents = resource_of(import);
        if (!list || !parents || same(parents->type, list->parent) ||
            same(json_string(import, "path"), EVENT_LIST))
            return true;
    }
    return false;
}

static Answer *read_failed_children(const Watch *watch, Error *error)
{
    g_autoptr(Answer) failed = list_since_first(watch, "purpose=user_child&state=failed", error);
    if (!failed)
        return NULL;
    Answer *ours = answer_new_list();
    JsonScanner texts = json_text_elements(bytes_in(failed->text));
    const cJSON *child;
    cJSON_ArrayForEach (child, failed->json) {
        Bytes text = json_text_next(&texts);
        if (may_have_asked_for(watch->imports->json, child))
            answer_add(ours, text);
    }
    return ours;
}

static Outcome conclude(const Watch *watch, bool as_json, Error *error)
{
    g_autoptr(Answer) children = read_failed_children(watch, error);
    if (!children)
        return OUTCOME_ERROR;
    const Progress *progress = &watch->progress;
    const cJSON *imports = watch->imports->json;
    const cJSON *failed_children = children->json;
    int64_t unfinished =
        progress->imports - progress->complete + cJSON_GetArraySize(failed_children);
    if (as_json) {
        g_autoptr(GString) out = json_new_object();
        json_put_bool(out, "complete", unfinished == 0);
        json_put_raw(out, "imports", bytes_in(watch->imports->text));
        json_put_raw(out, "failed_child_lists", bytes_in(children->text));
        print_json(bytes_in(json_end_object(out)));
    } else {
        print_table(import_columns, imports);
        blank_line();
        name_unfinished(imports);
        name_unfinished(failed_children);
        if (unfinished > 0)
            say("Not complete. Lists that were not read to the end: %" PRId64 ".", unfinished);
        else
            say("Complete: %" PRId64 " objects.", progress->objects);
    }
    return unfinished > 0 ? OUTCOME_ATTENTION : OUTCOME_DONE;
}

Outcome watch_imports(Invocation *invocation, const char *first, bool and_later, Error *error)
{
    Watch watch = {.remote = invocation->remote, .first = first, .and_later = and_later};
    Outcome outcome = !follow(&watch, error) ? OUTCOME_ERROR
                      : interrupted          ? OUTCOME_INTERRUPTED
                                             : conclude(&watch, invocation->json, error);
    if (outcome == OUTCOME_INTERRUPTED ||
        (outcome == OUTCOME_ERROR && error->kind == ERROR_UNAVAILABLE))
        say_how_to_watch(first, and_later);
    g_clear_pointer(&watch.imports, answer_free);
    return outcome;
}
