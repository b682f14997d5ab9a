/* How an attempt ended, whoever made it. */
#pragma once

#include "commit/committer.h"
#include "net/server.h"

/* `operation` (as it now stands) lasts for the call. It may be there beside an `error`, as the
 * operation that is in the way. */
typedef void (*OperationDone)(const Operation *operation, const Error *error, void *context);

typedef struct {
    Reply head; /* what its status and headers said */
    Bytes body;
    const HttpReply *answer; /* the reply if Closeout received it, and NULL if an app reported it */
    const HttpRequest *caller; /* who waits for it at the gateway, or NULL */
} AttemptEnd;

/* Commits the ending of an attempt. All is copied but `caller`, which must last until `done`. */
void attempt_ended(Committer *committer, const Identity *identity, const Operation *operation,
                   const AttemptEnd *end, OperationDone done, void *context);

/* Commits that the gateway's caller, who had lost the reply, is being given the object. */
void attempt_answered_late(Committer *committer, const Operation *operation, OperationDone done,
                           void *context);
