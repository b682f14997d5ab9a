#include "service/sender.h"

#include "base/json_write.h"
#include "core/admission.h"
#include "service/attempts.h"
#include "service/books.h"
#include "service/identity.h"
#include "stripe/call.h"
#include "stripe/describe.h"

#include <stdatomic.h>

enum {
    /* Stripe allows an account 50 requests at once, and the app needs some of them. */
    MAX_RESENDS_AT_ONCE = 32
};

struct Sender {
    _Atomic int resending;
    _Atomic bool stopped;
};

/* One operation's way from its commit, through at most one request to Stripe, to its answer. */
typedef struct {
    Entry entry;
    Service *service;
    Operation *proposal; /* NULL for a resend */
    const Forward *forward;
    bool is_new;
    Millis deadline; /* of the attempt that the commit began, or 0 */
    HttpReply *reply;
    Submitted done;
    void *context;
} Dispatch;

Sender *sender_new(void)
{
    return g_new0(Sender, 1);
}

void sender_free(Sender *sender)
{
    g_free(sender);
}

void sender_stop(Sender *sender)
{
    sender->stopped = true;
}

static void finish(Dispatch *dispatch, const Operation *operation, const Error *error)
{
    Submission submission = {error, operation, dispatch->is_new, dispatch->reply,
                             dispatch->reply && !dispatch->deadline};
    if (dispatch->done)
        dispatch->done(&submission, dispatch->context);
    http_reply_free(dispatch->reply);
    operation_free(dispatch->proposal);
    operation_free(dispatch->entry.operation);
    g_free(dispatch);
}

static void on_ending_committed(const Operation *operation, const Error *error, void *context)
{
    /* Without that commit the attempt falls silent, and is then in doubt like any other. */
    Dispatch *dispatch = context;
    finish(dispatch, operation ? operation : dispatch->entry.operation, error);
}

static void on_attempt_reply(HttpReply *reply, void *context)
{
    Dispatch *dispatch = context;
    dispatch->reply = reply;
    Reply head = stripe_reply_head(reply);
    attempt_ended(dispatch->service, dispatch->entry.operation, &head, bytes_in(reply->body), reply,
                  on_ending_committed, dispatch);
}

static void on_object_fetched(HttpReply *reply, void *context)
{
    Dispatch *dispatch = context;
    dispatch->reply = reply;
    finish(dispatch, dispatch->entry.operation, NULL);
}

static StripeRequest request_for(const Dispatch *dispatch, const char *path, const char *query,
                                 char **target)
{
    const Operation *operation = dispatch->entry.operation;
    *target = g_strconcat(path, *query ? "?" : "", query, NULL);
    return (StripeRequest){.target = *target,
                           .api_key = credentials_of(dispatch->service)->api_key,
                           .account = operation->account,
                           .version = operation->stripe_version,
                           .as_caller = true,
                           .headers = dispatch->forward ? dispatch->forward->headers : NULL};
}

static GString *body_for(const Operation *operation, const Forward *forward)
{
    if (!forward)
        return g_string_new(same(operation->method, "POST") ? operation->body : "");
    if (operation_is_v2(operation) && operation->metadata_key)
        return call_encode(operation, forward->params, &(Error){0});
    return call_stamp_form(operation, forward->body);
}

static void send_attempt(Dispatch *dispatch)
{
    const Operation *operation = dispatch->entry.operation;
    const Forward *forward = dispatch->forward;
    const char *query = forward                           ? forward->query
                        : same(operation->method, "POST") ? ""
                                                          : operation->body;
    g_autofree char *target = NULL;
    g_autoptr(GString) body = body_for(operation, forward);
    StripeRequest request = request_for(dispatch, operation->path, query, &target);
    request.method = operation->method;
    request.idempotency_key = operation->idempotency_key;
    request.body = bytes_in(body);
    /* A process that was frozen must not send what others have since given up on. */
    request.send_before = MIN(operation->retry_until, dispatch->deadline);
    request.timeout = MAX(dispatch->deadline - clock_now(), 1);
    stripe_send(dispatch->service->stripe, &request, on_attempt_reply, dispatch);
}

static char *object_path_of(const Operation *operation)
{
    if (operation->state != STATE_EXECUTED || !operation->object_type)
        return NULL;
    return operation->kind == CALL_CREATE ? call_object_path(operation, operation->object_id)
                                          : call_target_path(operation);
}

/* A caller whose operation has already run gets the object in place of a reply. */
static void answer_without_attempt(Dispatch *dispatch)
{
    const Operation *operation = dispatch->entry.operation;
    bool can_fetch = dispatch->proposal &&
                     (operation->way == WAY_SENT || operation_answers_with_its_object(operation)) &&
                     credentials_of(dispatch->service)->checked;
    g_autofree char *path = can_fetch ? object_path_of(operation) : NULL;
    if (!path) {
        finish(dispatch, operation, NULL);
        return;
    }
    g_autoptr(GString) query = g_string_new(NULL);
    call_add_expansions(query, operation);
    g_autofree char *target = NULL;
    StripeRequest request = request_for(dispatch, path, query->str, &target);
    stripe_send(dispatch->service->stripe, &request, on_object_fetched, dispatch);
}

static void after_commit(Entry *entry)
{
    Dispatch *dispatch = (Dispatch *)entry;
    if (entry->error.kind != ERROR_NONE)
        finish(dispatch, entry->operation, &entry->error);
    else if (dispatch->deadline)
        send_attempt(dispatch);
    else
        answer_without_attempt(dispatch);
}

static bool wants_attempt(const Dispatch *dispatch, const Operation *operation, Millis now)
{
    if (operation->way == WAY_SENT)
        return operation->send_at && operation->send_at <= now &&
               operation_resend_can_help(operation, now);
    return dispatch->forward && operation_key_is_live(operation, now) &&
           !operation_answers_with_its_object(operation);
}

/* After matching, since evidence may show that it ran long ago, or that what it replaces did. */
static void begin_attempt_if_due(Entry *entry, Books *books, Operation *operation)
{
    Dispatch *dispatch = (Dispatch *)entry;
    Service *service = dispatch->service;
    dispatch->deadline = 0;
    if (credentials_of(service)->checked && !service->sender->stopped &&
        wants_attempt(dispatch, operation, books->moment.now)) {
        dispatch->deadline = books->moment.now + service->config->stripe_timeout;
        operation_attempt_began(operation, dispatch->deadline, &books->moment);
    }
}

static Operation *add_operation(Books *books, const Operation *proposal, Operation *replaced)
{
    Operation *operation = operation_copy(proposal);
    operation->generation = replaced ? replaced->generation + 1 : 0;
    operation_recorded(operation, &books->moment);
    books_add(books, operation);
    if (replaced) {
        operation_superseded(replaced, operation->id, &books->moment);
        GString *detail = json_new_object();
        json_put_string(detail, "by", operation->id);
        books_note(books, replaced->id, "superseded", "", detail);
    }
    return operation;
}

static bool record(Entry *entry, Books *books, Operation **subject, Error *error)
{
    Dispatch *dispatch = (Dispatch *)entry;
    Admission admission =
        admit(dispatch->proposal, books->operations, books->moment.now, subject, error);
    dispatch->is_new = admission == ADMIT_NEW;
    if (dispatch->is_new)
        *subject = add_operation(books, dispatch->proposal, *subject);
    return admission != ADMIT_REFUSED;
}

void sender_submit(Service *service, Operation *proposal, const Forward *forward, Submitted done,
                   void *context)
{
    Dispatch *dispatch = g_new(Dispatch, 1);
    *dispatch = (Dispatch){.entry = {.proposal = proposal,
                                     .apply = record,
                                     .after_matching = begin_attempt_if_due,
                                     .done = after_commit},
                           .service = service,
                           .proposal = proposal,
                           .forward = forward,
                           .done = done,
                           .context = context};
    ledger_submit(service->ledger, &dispatch->entry);
}

static void on_resend_done(const Submission *submission, void *context)
{
    (void)submission;
    ((Sender *)context)->resending--;
}

int sender_run_timers(Service *service, Db *db, Error *error)
{
    Sender *sender = service->sender;
    int room =
        credentials_of(service)->checked ? MAX(MAX_RESENDS_AT_ONCE - sender->resending, 0) : 0;
    const DbRows *due =
        db_query(db, "operations/due", DB_ARGS(db_time(clock_now()), db_int(room)), error);
    if (db_count(due) == 0)
        return due ? 0 : -1;

    g_autoptr(GPtrArray) entries = g_ptr_array_new();
    for (int row = 0; row < db_count(due); row++) {
        Dispatch *dispatch = g_new(Dispatch, 1);
        *dispatch = (Dispatch){.entry = {.operation_id = db_get_text(due, row, "id"),
                                         .after_matching = begin_attempt_if_due},
                               .service = service,
                               .done = on_resend_done,
                               .context = sender};
        g_ptr_array_add(entries, dispatch);
    }
    sender->resending += (int)entries->len;
    ledger_commit(service, db, entries);
    *error = ((Entry *)entries->pdata[0])->error;
    EACH (Entry, entry, entries)
        after_commit(entry);
    return error->kind == ERROR_NONE ? (int)entries->len : -1;
}
