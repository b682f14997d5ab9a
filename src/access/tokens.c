#include "access/tokens.h"

#include <pthread.h>

#define TOKEN_PREFIX "cot_"
#define LONGEST_PAUSE_IN_USE (5 * MINUTE)

enum {
    TOKEN_LENGTH = 40
};

const char *const role_names[] = {NULL, "read", "write", "operator"};

typedef struct {
    Caller caller;
    Millis until;
    Millis last_used;
} Remembered;

struct Tokens {
    const Identity *identity;
    DbPool *pool;
    pthread_mutex_t lock;
    GHashTable *by_hash; /* of Remembered; only real tokens, so it cannot be flooded */
};

Tokens *tokens_new(const Identity *identity, DbPool *pool)
{
    Tokens *tokens = g_new(Tokens, 1);
    *tokens = (Tokens){.identity = identity, .pool = pool};
    pthread_mutex_init(&tokens->lock, NULL);
    tokens->by_hash = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    return tokens;
}

void tokens_free(Tokens *tokens)
{
    g_hash_table_unref(tokens->by_hash);
    pthread_mutex_destroy(&tokens->lock);
    g_free(tokens);
}

static bool recall(Tokens *tokens, const char *hash, Caller *caller)
{
    pthread_mutex_lock(&tokens->lock);
    const Remembered *known = g_hash_table_lookup(tokens->by_hash, hash);
    bool fresh = known && clock_steady() < known->until;
    if (fresh)
        *caller = known->caller;
    pthread_mutex_unlock(&tokens->lock);
    return fresh;
}

bool tokens_recall_in_outage(Tokens *tokens, const char *token, Caller *caller)
{
    g_autofree char *hash = digest_hex(sha256(bytes_of(token)));
    pthread_mutex_lock(&tokens->lock);
    Remembered *known = g_hash_table_lookup(tokens->by_hash, hash);
    bool in_use = known && clock_steady() - known->last_used < LONGEST_PAUSE_IN_USE;
    if (in_use) {
        known->last_used = clock_steady();
        *caller = known->caller;
    }
    pthread_mutex_unlock(&tokens->lock);
    return in_use;
}

/* A NULL `known` forgets it. */
static void remember(Tokens *tokens, const char *hash, const Remembered *known)
{
    pthread_mutex_lock(&tokens->lock);
    if (known)
        g_hash_table_replace(tokens->by_hash, g_strdup(hash), g_memdup2(known, sizeof *known));
    else
        g_hash_table_remove(tokens->by_hash, hash);
    pthread_mutex_unlock(&tokens->lock);
}

static bool look_up(Tokens *tokens, const char *hash, Caller *caller, Error *error)
{
    Remembered known = {.until = clock_steady() + TOKEN_MEMORY, .last_used = clock_steady()};
    g_autoptr(Db) db = db_acquire(tokens->pool, error);
    const StoredToken *stored;
    if (!db || !token_find(db, hash, &stored, error))
        return false;
    if (!stored) {
        remember(tokens, hash, NULL);
        return true;
    }
    known.caller.role = MAX(name_index(role_names, G_N_ELEMENTS(role_names), stored->role), 0);
    g_strlcpy(known.caller.name, stored->name, sizeof known.caller.name);
    *caller = known.caller;
    remember(tokens, hash, &known);
    return true;
}

bool tokens_identify(Tokens *tokens, const char *token, Caller *caller, Error *error)
{
    *caller = (Caller){0};
    Digest digest = sha256(bytes_of(token));
    if (digest_equal(&digest, &identity_credentials(tokens->identity)->api_token_hash)) {
        *caller = (Caller){ROLE_OPERATOR, BUILT_IN_TOKEN_NAME};
        return true;
    }
    if (!g_str_has_prefix(token, TOKEN_PREFIX))
        return true;
    g_autofree char *hash = digest_hex(digest);
    return recall(tokens, hash, caller) || look_up(tokens, hash, caller, error);
}

const StoredToken *tokens_create(Db *db, const char *name, Role role, const char *by, char **secret,
                                 Error *error)
{
    static const char allowed[] = G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "_-.@";
    if (!g_ascii_isalnum(*name) || strlen(name) > MAX_TOKEN_NAME_SIZE ||
        name[strspn(name, allowed)] || same(name, BUILT_IN_TOKEN_NAME) || same(name, "closeout")) {
        fail_param(error, "name",
                   "name must be up to %d letters, digits, _, -, . or @, and neither \"%s\" nor "
                   "\"closeout\".",
                   MAX_TOKEN_NAME_SIZE, BUILT_IN_TOKEN_NAME);
        return NULL;
    }
    *secret = random_token(TOKEN_PREFIX, TOKEN_LENGTH);
    g_autofree char *id = new_id("tok_");
    g_autofree char *hash = digest_hex(sha256(bytes_of(*secret)));
    StoredToken token = {.id = id, .name = name, .role = role_names[role], .created_by = by};
    return token_insert(db, &token, hash, error);
}
