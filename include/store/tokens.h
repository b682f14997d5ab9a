/* The API's tokens. Only their hashes are stored. */
#pragma once

#include "store/db.h"
#include "store/page.h"

typedef struct {
    const char *id, *name, *role, *created_by;
    Millis created, revoked_at;
} StoredToken;

/* Takes all but the times from `token`. ERROR_CONFLICT if a live token has its name. */
const StoredToken *token_insert(Db *db, const StoredToken *token, const char *hash, Error *error);

/* `*token` is NULL if no live token has that hash. */
bool token_find(Db *db, const char *hash, const StoredToken **token, Error *error);

/* Of StoredToken, newest first. */
const GPtrArray *token_list(Db *db, ListPage page, Error *error);

/* By id, or by the name of a live token. */
const StoredToken *token_revoke(Db *db, const char *id_or_name, Error *error);
