#include "net/tls.h"

#include "net/server_internal.h"

enum {
    LONGEST_CHAIN = 16
};

typedef struct KeyPair {
    gnutls_pcert_st chain[LONGEST_CHAIN];
    unsigned chain_length;
    gnutls_privkey_t key;
    struct KeyPair *replaced; /* never freed, since a handshake may still be using it */
} KeyPair;

static KeyPair *_Atomic current;

/* GnuTLS compares a key with its certificate only when it is given both as credentials. */
static int check_pair(const gnutls_datum_t *certificate, const gnutls_datum_t *key)
{
    gnutls_certificate_credentials_t credentials;
    int status = gnutls_certificate_allocate_credentials(&credentials);
    if (status < 0)
        return status;
    status =
        gnutls_certificate_set_x509_key_mem(credentials, certificate, key, GNUTLS_X509_FMT_PEM);
    gnutls_certificate_free_credentials(credentials);
    return status;
}

static int install(const gnutls_datum_t *certificate, const gnutls_datum_t *key)
{
    g_autofree KeyPair *pair = g_new0(KeyPair, 1);
    pair->chain_length = LONGEST_CHAIN;
    int status = gnutls_privkey_init(&pair->key);
    if (status >= 0)
        status = gnutls_privkey_import_x509_raw(pair->key, key, GNUTLS_X509_FMT_PEM, NULL, 0);
    if (status >= 0)
        status = gnutls_pcert_list_import_x509_raw(pair->chain, &pair->chain_length, certificate,
                                                   GNUTLS_X509_FMT_PEM, GNUTLS_X509_CRT_LIST_SORT);
    if (status < 0) {
        gnutls_privkey_deinit(pair->key);
        return status;
    }
    pair->replaced = current;
    current = g_steal_pointer(&pair);
    return 0;
}

static bool read_pem(const char *path, char **text, Error *error)
{
    g_autoptr(GError) cause = NULL;
    return g_file_get_contents(path, text, NULL, &cause) ||
           fail(error, ERROR_INVALID, "%s.", cause->message);
}

bool tls_load(const char *certificate_path, const char *key_path, Error *error)
{
    g_autofree char *certificate_text = NULL;
    g_autofree char *key_text = NULL;
    if (!read_pem(certificate_path, &certificate_text, error) ||
        !read_pem(key_path, &key_text, error))
        return false;

    gnutls_datum_t certificate = {(unsigned char *)certificate_text,
                                  (unsigned)strlen(certificate_text)};
    gnutls_datum_t key = {(unsigned char *)key_text, (unsigned)strlen(key_text)};
    int status = check_pair(&certificate, &key);
    if (status >= 0)
        status = install(&certificate, &key);
    return status >= 0 || fail(error, ERROR_INVALID,
                               "%s and %s are not a PEM certificate and its unencrypted key: %s",
                               certificate_path, key_path, gnutls_strerror(status));
}

bool tls_is_loaded(void)
{
    return current != NULL;
}

int tls_present_certificate(gnutls_session_t session G_GNUC_UNUSED,
                            const gnutls_datum_t *issuers G_GNUC_UNUSED,
                            int issuer_count G_GNUC_UNUSED,
                            const gnutls_pk_algorithm_t *algorithms G_GNUC_UNUSED,
                            int algorithm_count G_GNUC_UNUSED, gnutls_pcert_st **chain,
                            unsigned *chain_length, gnutls_privkey_t *key)
{
    KeyPair *pair = current;
    *chain = pair->chain;
    *chain_length = pair->chain_length;
    *key = pair->key;
    return 0;
}
