#include "stripe/secrets.h"

#include "base/crypto.h"

KeyMode api_key_mode(const char *key)
{
    static const struct {
        const char *prefix;
        KeyMode mode;
    } forms[] = {
        {"sk_live_", KEY_LIVE}, {"rk_live_", KEY_LIVE}, {"sk_test_", KEY_TEST},
        {"rk_test_", KEY_TEST}, {"rkcs_", KEY_TEST}, /* from `stripe sandbox create` */
    };
    for (size_t i = 0; key && i < G_N_ELEMENTS(forms); i++) {
        if (g_str_has_prefix(key, forms[i].prefix) && key[strlen(forms[i].prefix)])
            return forms[i].mode;
    }
    return KEY_UNUSABLE;
}

char *secrets_hash(const char *hash_key, const char *reference, Bytes exact_params)
{
    g_autofree char *fingerprint =
        digest_hex(hmac_sha256(bytes_of(hash_key), bytes_of("fingerprint"), bytes_of("")));
    g_autofree char *hash =
        digest_hex(hmac_sha256(bytes_of(hash_key), bytes_of(reference), exact_params));
    return g_strdup_printf("%.8s:%s", fingerprint, hash);
}
