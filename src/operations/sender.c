#include "operations/sender.h"

#include "access/identity.h"
#include "operations/attempts.h"
#include "operations/readings.h"
#include "operations/recording.h"
#include "stripe/call.h"
#include "sync/recovery.h"

#include <stdatomic.h>

#define PAUSE_WHILE_BEHIND (SECOND / 2)

enum {
    /* Stripe allows an account 50 requests at once, and the app needs some of them. */
    MAX_RESENDS_AT_ONCE = 32
};

struct Sender {
    _Atomic int resending;
    _Atomic bool stopped;
};

/* What a commit has left to do. After the first two, the proposal is submitted again. */
typedef enum {
    NEXT_CATCH_UP, /* wait for Stripe's events, since the database may have forgotten the call */
    NEXT_READ,     /* read the object of the operation that it replaces */
    NEXT_ATTEMPT,
    NEXT_ANSWER,
} Next;

/* One call's way from its proposal, through its commit and its request to Stripe, to its answer. */
typedef struct {
    Change change;
    Service *service;
    Operation *proposal; /* NULL for a resend */
    const Forward *forward;
    Readings readings;
    bool waited_in_vain; /* for Stripe's events */

    Next next;
    bool is_new;
    Operation *replacement;
    Millis deadline; /* of the attempt that the commit began */
    HttpReply *reply;
    bool fetched;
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
    Submission submission = {
        error,           operation,        dispatch->replacement, dispatch->is_new,
        dispatch->reply, dispatch->fetched};
    if (dispatch->done)
        dispatch->done(&submission, dispatch->context);
    http_reply_free(dispatch->reply);
    readings_clear(&dispatch->readings);
    operation_free(dispatch->replacement);
    operation_free(dispatch->proposal);
    operation_free(dispatch->change.operation);
    g_free(dispatch);
}

static void submit(Dispatch *dispatch)
{
    dispatch->change.evidence = dispatch->readings.evidence;
    committer_submit(dispatch->service->committer, &dispatch->change);
}

/* A refusal after an attempt in doubt settles nothing until Stripe replays it. No SDK resends after
 * a 400, so the gateway does. */
static bool needs_a_replay(const Dispatch *dispatch, const Operation *operation)
{
    return dispatch->forward && operation->state == STATE_UNKNOWN &&
           operation_has(operation, SIGN_REFUSED) &&
           !operation_has(dispatch->change.operation, SIGN_REFUSED) &&
           operation_resend_can_help(operation, clock_now());
}

static void on_ending_committed(const Operation *operation, const Error *error, void *context)
{
    /* Without that commit the attempt falls silent, and is then in doubt like any other. */
    Dispatch *dispatch = context;
    if (operation && needs_a_replay(dispatch, operation))
        submit(dispatch);
    else
        finish(dispatch, operation ? operation : dispatch->change.operation, error);
}

static void on_attempt_reply(HttpReply *reply, void *context)
{
    Dispatch *dispatch = context;
    http_reply_free(dispatch->reply);
    dispatch->reply = reply;
    Reply head = stripe_reply_head(reply);
    head.unheard = dispatch->forward && http_client_has_gone(dispatch->forward->request);
    attempt_ended(dispatch->service, dispatch->change.operation, &head, bytes_in(reply->body),
                  reply, on_ending_committed, dispatch);
}

static void on_answer_noted(const Operation *operation G_GNUC_UNUSED,
                            const Error *error G_GNUC_UNUSED, void *context)
{
    Dispatch *dispatch = context;
    finish(dispatch, dispatch->change.operation, NULL);
}

static void on_object_fetched(HttpReply *reply, void *context)
{
    Dispatch *dispatch = context;
    const Operation *operation = dispatch->change.operation;
    http_reply_free(dispatch->reply);
    dispatch->reply = reply;
    dispatch->fetched = true;
    if (operation->guards_twins && reply->status == 200)
        attempt_answered_late(dispatch->service, operation, on_answer_noted, dispatch);
    else
        finish(dispatch, operation, NULL);
}

static StripeRequest request_for(const Dispatch *dispatch, const char *path, const char *query,
                                 char **target)
{
    const Operation *operation = dispatch->change.operation;
    *target = g_strconcat(path, *query ? "?" : "", query, NULL);
    /* Every attempt under one key has the first one's version, even from an SDK upgraded since. */
    return (StripeRequest){.target = *target,
                           .api_key = identity_credentials(dispatch->service->identity)->api_key,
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
    return call_stamp_form(operation, http_body(forward->request));
}

static void send_attempt(Dispatch *dispatch)
{
    const Operation *operation = dispatch->change.operation;
    const Forward *forward = dispatch->forward;
    const char *query = forward                           ? http_query(forward->request)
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

/* A caller whose operation has already run gets the object in place of a reply. */
static void answer_without_attempt(Dispatch *dispatch)
{
    const Operation *operation = dispatch->change.operation;
    bool can_fetch = dispatch->proposal && operation->state == STATE_EXECUTED &&
                     operation->object_type &&
                     (operation->way == WAY_SENT || operation_answers_with_its_object(operation)) &&
                     identity_credentials(dispatch->service->identity)->checked;
    g_autofree char *path = can_fetch ? call_stripe_object_path(operation) : NULL;
    if (!path) {
        finish(dispatch, operation, NULL);
        return;
    }
    g_autoptr(GString) query = g_string_new(NULL);
    call_add_expansions(query, operation);
    g_autofree char *target = NULL;
    StripeRequest request = request_for(dispatch, path, query->str, &target);
    request.version = dispatch->proposal->stripe_version;
    stripe_send(dispatch->service->stripe, &request, on_object_fetched, dispatch);
}

static void on_read(const Error *error, void *context)
{
    if (error)
        finish(context, NULL, error);
    else
        submit(context);
}

static void on_caught_up(bool caught_up, void *context)
{
    Dispatch *dispatch = context;
    /* A Sent call can be recorded now and sent later. A replacement cannot be judged yet. */
    dispatch->waited_in_vain =
        !caught_up && dispatch->proposal->way == WAY_SENT && !dispatch->proposal->supersedes;
    if (caught_up || dispatch->waited_in_vain) {
        submit(dispatch);
        return;
    }
    Error error = {0};
    fail(&error, ERROR_UNAVAILABLE,
         "The database has restarted, and may have lost calls that ran. Nothing new is sent until "
         "Stripe's events have been read, which has not been possible yet. Repeat this request.");
    finish(dispatch, NULL, &error);
}

static void after_commit(Change *change)
{
    Dispatch *dispatch = (Dispatch *)change;
    Service *service = dispatch->service;
    if (change->error.kind != ERROR_NONE)
        finish(dispatch, change->operation, &change->error);
    else if (dispatch->next == NEXT_CATCH_UP)
        recovery_await(service->recovery, dispatch->proposal->account, on_caught_up, dispatch);
    else if (dispatch->next == NEXT_READ)
        readings_add(&dispatch->readings, service, change->operation, on_read, dispatch);
    else if (dispatch->next == NEXT_ATTEMPT)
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
static void begin_attempt_if_due(Change *change, Batch *batch, Operation *operation)
{
    Dispatch *dispatch = (Dispatch *)change;
    Service *service = dispatch->service;
    Millis now = batch->moment.now;
    if (!dispatch->proposal)
        dispatch->next = NEXT_ANSWER;
    if (dispatch->next != NEXT_ANSWER || !identity_credentials(service->identity)->checked ||
        service->sender->stopped || !wants_attempt(dispatch, operation, now))
        return;
    /* The database may have forgotten that it ran, or that it was replaced. */
    if (operation->way == WAY_SENT && batch_is_behind(batch, operation->account)) {
        operation_postponed(operation, now + PAUSE_WHILE_BEHIND, &batch->moment);
        recovery_await(service->recovery, operation->account, NULL, NULL);
        return;
    }
    dispatch->next = NEXT_ATTEMPT;
    dispatch->deadline = now + service->config->stripe_timeout;
    operation_attempt_began(operation, dispatch->deadline, &batch->moment);
}

static bool must_catch_up(const Dispatch *dispatch, const Batch *batch, Admission admission)
{
    const Operation *proposal = dispatch->proposal;
    bool nothing_new_goes_out =
        admission.kind == ADMIT_KNOWN &&
        (admission.other->state == STATE_EXECUTED || admission.other->way == WAY_SENT);
    /* A call that has gone out already is only reported. */
    bool is_only_reported =
        proposal->way == WAY_RECORDED && operation_was_sent_unrecorded(proposal);
    return batch_is_behind(batch, proposal->account) && !nothing_new_goes_out &&
           !is_only_reported && !dispatch->waited_in_vain;
}

static bool record(Change *change, Batch *batch, Operation **subject, Error *error)
{
    Dispatch *dispatch = (Dispatch *)change;
    Surroundings around = {batch->operations, dispatch->readings.sightings, batch->moment.now};
    Admission admission = admit(dispatch->proposal, &around, error);
    g_clear_pointer(&dispatch->replacement, operation_free);
    if (must_catch_up(dispatch, batch, admission)) {
        *error = (Error){0};
        dispatch->next = NEXT_CATCH_UP;
        return true;
    }
    dispatch->next = admission.kind == ADMIT_AFTER_READ ? NEXT_READ : NEXT_ANSWER;
    dispatch->is_new = admission.kind == ADMIT_NEW || admission.kind == ADMIT_CORRECTED;
    if (admission.replacement)
        dispatch->replacement = operation_copy(admission.replacement);
    *subject = dispatch->is_new ? record_proposal(batch, dispatch->proposal, admission, error)
                                : admission.other;
    return error->kind == ERROR_NONE;
}

void sender_submit(Service *service, Operation *proposal, const Forward *forward, Submitted done,
                   void *context)
{
    Dispatch *dispatch = g_new(Dispatch, 1);
    *dispatch = (Dispatch){.change = {.proposal = proposal,
                                      .apply = record,
                                      .after_matching = begin_attempt_if_due,
                                      .done = after_commit},
                           .service = service,
                           .proposal = proposal,
                           .forward = forward,
                           .done = done,
                           .context = context};
    submit(dispatch);
}

static void on_resend_done(const Submission *submission, void *context)
{
    (void)submission;
    ((Sender *)context)->resending--;
}

int sender_run_timers(Service *service, Db *db, Error *error)
{
    Sender *sender = service->sender;
    int room = identity_credentials(service->identity)->checked
                   ? MAX(MAX_RESENDS_AT_ONCE - sender->resending, 0)
                   : 0;
    const DbRows *due =
        db_query(db, SQL_OPERATIONS_DUE, DB_ARGS(db_time(clock_now()), db_int(room)), error);
    if (db_count(due) == 0)
        return due ? 0 : -1;

    g_autoptr(GPtrArray) changes = g_ptr_array_new();
    for (int row = 0; row < db_count(due); row++) {
        Dispatch *dispatch = g_new(Dispatch, 1);
        *dispatch = (Dispatch){.change = {.operation_id = db_get_text(due, row, "id"),
                                          .may_send = true,
                                          .after_matching = begin_attempt_if_due},
                               .service = service,
                               .done = on_resend_done,
                               .context = sender};
        g_ptr_array_add(changes, dispatch);
    }
    sender->resending += (int)changes->len;
    commit_all(service->committer, db, changes);
    *error = ((Change *)changes->pdata[0])->error;
    EACH (Change, change, changes)
        after_commit(change);
    return error->kind == ERROR_NONE ? (int)changes->len : -1;
}
