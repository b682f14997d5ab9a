/* Who may use the API. Only a token's hash is stored. */
#pragma once

#include "access/identity.h"
#include "store/tokens.h"

typedef struct Tokens Tokens;

/* Each role may do all that the ones before it may. */
typedef enum {
    ROLE_ANYONE,
    ROLE_READ,
    ROLE_WRITE,
    ROLE_OPERATOR,
} Role;
extern const char *const role_names[ROLE_OPERATOR + 1];

enum {
    MAX_TOKEN_NAME_SIZE = 64
};

/* The name under which CLOSEOUT_API_TOKEN acts. */
#define BUILT_IN_TOKEN_NAME "admin"

/* How long a replica may go on accepting a token that has been revoked. */
#define TOKEN_MEMORY (SECOND / 2)

typedef struct {
    Role role; /* ROLE_ANYONE for a token that is unknown or revoked */
    char name[MAX_TOKEN_NAME_SIZE + 1];
} Caller;

Tokens *tokens_new(const Identity *identity, DbPool *pool);
void tokens_free(Tokens *tokens);

/* False only if the database is needed and away. */
bool tokens_identify(Tokens *tokens, const char *token, Caller *caller, Error *error);

/* Without the database: true for a token that was good when last checked, and has been in steady
 * use since. A revocation that came after that check goes unseen. */
bool tokens_recall_in_outage(Tokens *tokens, const char *token, Caller *caller);

/* What was stored, and in `*secret` the token itself, which the caller frees. */
const StoredToken *tokens_create(Db *db, const char *name, Role role, const char *by, char **secret,
                                 Error *error);
