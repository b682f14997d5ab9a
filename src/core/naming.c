#include "core/naming.h"

#include "base/crypto.h"

#include <inttypes.h>

#define PREFIX "op_"
#define BEFORE_GENERATION 'g'

/* Stripe holds keys and stamps that were made with these, so they never change. */
enum {
    INSTALLATION_SIZE = 6,
    REFERENCE_SIZE = 20,
    FAMILY_SIZE = sizeof PREFIX - 1 + INSTALLATION_SIZE + REFERENCE_SIZE + 1,
};
static const char ALPHABET[] = G_CSET_DIGITS G_CSET_A_2_Z G_CSET_a_2_z;

static void append_digest(GString *id, Digest digest, size_t size)
{
    for (size_t i = 0; i < size; i++)
        g_string_append_c(id, ALPHABET[digest.bytes[i] % (sizeof ALPHABET - 1)]);
}

static GString *installation_prefix(const char *seed)
{
    GString *prefix = g_string_new(PREFIX);
    append_digest(prefix, sha256(bytes_of(seed)), INSTALLATION_SIZE);
    return prefix;
}

char *naming_family(const char *seed, const char *reference)
{
    GString *family = installation_prefix(seed);
    append_digest(family, hmac_sha256(bytes_of(seed), bytes_of("reference:"), bytes_of(reference)),
                  REFERENCE_SIZE);
    return g_string_free(g_string_append_c(family, BEFORE_GENERATION), false);
}

char *naming_id(const char *family, int64_t generation)
{
    return g_strdup_printf("%s%" PRId64, family, generation);
}

static int64_t generation_in(const char *id)
{
    guint64 generation;
    bool has_shape =
        g_str_has_prefix(id, PREFIX) && strlen(id) > FAMILY_SIZE &&
        id[FAMILY_SIZE - 1] == BEFORE_GENERATION &&
        g_ascii_string_to_unsigned(id + FAMILY_SIZE, 10, 0, INT32_MAX, &generation, NULL);
    return has_shape ? (int64_t)generation : -1;
}

int64_t naming_generation(const char *family, const char *id)
{
    return id && g_str_has_prefix(id, family) ? generation_in(id) : -1;
}

bool naming_is_derived(const char *id)
{
    return generation_in(id) >= 0;
}

bool naming_is_foreign(const char *seed, const char *id)
{
    if (!naming_is_derived(id))
        return false;
    g_autoptr(GString) ours = installation_prefix(seed);
    return !g_str_has_prefix(id, ours->str);
}
