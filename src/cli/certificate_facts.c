#include "cli/certificate_facts.h"

#include "base/crypto.h"

#include <errno.h>
#include <openssl/pem.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC(BIO, BIO_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(X509, X509_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(EVP_PKEY, EVP_PKEY_free)

static BIO *open_pem(const char *path, Error *error)
{
    BIO *file = BIO_new_file(path, "r");
    if (!file)
        fail(error, ERROR_INVALID, "Cannot read %s: %s.", path, g_strerror(errno));
    return file;
}

static X509 *read_certificate(const char *path, Error *error)
{
    g_autoptr(BIO) file = open_pem(path, error);
    X509 *certificate = file ? PEM_read_bio_X509(file, NULL, NULL, NULL) : NULL;
    if (file && !certificate)
        fail(error, ERROR_INVALID, "%s holds no PEM certificate.", path);
    return certificate;
}

static EVP_PKEY *read_key(const char *path, Error *error)
{
    g_autoptr(BIO) file = open_pem(path, error);
    /* With a passphrase given, OpenSSL does not ask for one at the terminal. */
    EVP_PKEY *key = file ? PEM_read_bio_PrivateKey(file, NULL, NULL, "") : NULL;
    if (file && !key)
        fail(error, ERROR_INVALID, "%s holds no unencrypted PEM key.", path);
    return key;
}

static Millis moment_of(const ASN1_TIME *time)
{
    struct tm parts;
    return ASN1_TIME_to_tm(time, &parts) ? timegm(&parts) * SECOND : 0;
}

bool certificate_read_facts(const char *path, const char *key_path, CertificateFacts *facts,
                            Error *error)
{
    g_autoptr(X509) certificate = read_certificate(path, error);
    g_autoptr(EVP_PKEY) key = certificate ? read_key(key_path, error) : NULL;
    if (key)
        *facts = (CertificateFacts){.not_before = moment_of(X509_get0_notBefore(certificate)),
                                    .not_after = moment_of(X509_get0_notAfter(certificate)),
                                    .self_signed = X509_self_signed(certificate, true) == 1,
                                    .fits_key = X509_check_private_key(certificate, key) == 1};
    return key != NULL;
}

char *certificate_pin(const char *path, Error *error)
{
    g_autoptr(X509) certificate = read_certificate(path, error);
    if (!certificate)
        return NULL;
    unsigned char *key = NULL;
    int size = i2d_X509_PUBKEY(X509_get_X509_PUBKEY(certificate), &key);
    Digest digest = sha256((Bytes){(const char *)key, MAX(size, 0)});
    OPENSSL_free(key);
    g_autofree char *encoded = g_base64_encode(digest.bytes, sizeof digest.bytes);
    return g_strconcat("sha256//", encoded, NULL);
}
