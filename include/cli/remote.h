/* A client of the REST API of a running service. */
#pragma once

#include "base/json.h"

typedef struct Remote Remote;

/* `pinned_certificate`, if not NULL, is the PEM file whose key the server must hold. It then
 * stands in for the check of names and issuers, which a certificate for a public name, reached on
 * loopback, could not pass. */
Remote *remote_new(const char *url, const char *token, const char *ca_file,
                   const char *pinned_certificate, Error *error);
void remote_free(Remote *remote);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Remote, remote_free)

typedef struct {
    GString *text;
    cJSON *json; /* NULL if the text is not JSON */
} Answer;

Answer *answer_new(GString *text); /* takes the text */
void answer_free(Answer *answer);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Answer, answer_free)

/* The text of a list's `data` array. */
Bytes answer_items(const Answer *list);

/* `id` takes the place of the "*" in `path`. `query` may be NULL. Anything but a 2xx gives NULL,
 * with ERROR_UNAVAILABLE if the service or its database did not answer. */
Answer *remote_get(Remote *remote, const char *path, const char *id, const GString *query,
                   Error *error);

/* Takes `body`, an object from json_new_object that is still open, or NULL. */
Answer *remote_post(Remote *remote, const char *path, const char *id, GString *body, Error *error);

typedef struct {
    const char *path, *id;
    const GString *filters;     /* or NULL */
    const char *starting_after; /* or NULL */
    const char *oldest;         /* for a list that is newest first: the id to stop at, or NULL */
    int64_t limit;              /* 0 for all */
} Listing;

/* As many pages as it takes, as one list. */
Answer *remote_list(Remote *remote, const Listing *listing, Error *error);
