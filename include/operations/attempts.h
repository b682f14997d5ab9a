/* How an attempt ended, whoever made it. */
#pragma once

#include "commit/committer.h"

/* `operation` (as it now stands) lasts for the call. It may be there beside an `error`, as the
 * operation that is in the way. */
typedef void (*OperationDone)(const Operation *operation, const Error *error, void *context);

/* Commits the ending of an attempt. `head` is what its status and headers said; `answer` is the
 * reply if Closeout itself received it, and NULL if an app reported it. All are copied. */
void attempt_ended(Committer *committer, const Identity *identity, const Operation *operation,
                   const Reply *head, Bytes body, const HttpReply *answer, OperationDone done,
                   void *context);

/* Commits that the gateway's caller, who had lost the reply, is being given the object. */
void attempt_answered_late(Committer *committer, const Operation *operation, OperationDone done,
                           void *context);
