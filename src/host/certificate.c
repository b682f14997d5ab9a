#include "host/certificate.h"

#include "base/crypto.h"

#include <errno.h>
#include <openssl/pem.h>
#include <openssl/x509v3.h>

#define SELF_SIGNED_LIFETIME (825 * DAY)

G_DEFINE_AUTOPTR_CLEANUP_FUNC(BIO, BIO_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(X509, X509_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(X509_EXTENSION, X509_EXTENSION_free)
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

static char *text_of(BIO *memory)
{
    char *data;
    long size = BIO_get_mem_data(memory, &data);
    return g_strndup(data, (size_t)size);
}

static bool fill_and_sign(X509 *certificate, EVP_PKEY *key)
{
    X509_NAME *name = X509_get_subject_name(certificate);
    g_autoptr(X509_EXTENSION) hosts =
        X509V3_EXT_conf_nid(NULL, NULL, NID_subject_alt_name, "DNS:localhost,IP:127.0.0.1,IP:::1");
    return hosts && X509_set_version(certificate, X509_VERSION_3) &&
           ASN1_INTEGER_set_int64(X509_get_serialNumber(certificate), g_get_real_time()) &&
           X509_gmtime_adj(X509_getm_notBefore(certificate), -DAY / SECOND) &&
           X509_gmtime_adj(X509_getm_notAfter(certificate), SELF_SIGNED_LIFETIME / SECOND) &&
           X509_NAME_add_entry_by_txt(name, "CN", MBSTRING_ASC, (const unsigned char *)"localhost",
                                      -1, -1, 0) &&
           X509_set_issuer_name(certificate, name) && X509_set_pubkey(certificate, key) &&
           X509_add_ext(certificate, hosts, -1) && X509_sign(certificate, key, EVP_sha256());
}

bool certificate_make_self_signed(char **certificate, char **key, Error *error)
{
    g_autoptr(EVP_PKEY) pair = EVP_EC_gen("P-256");
    g_autoptr(X509) made = X509_new();
    g_autoptr(BIO) certificate_pem = BIO_new(BIO_s_mem());
    g_autoptr(BIO) key_pem = BIO_new(BIO_s_mem());
    if (!pair || !fill_and_sign(made, pair) || !PEM_write_bio_X509(certificate_pem, made) ||
        !PEM_write_bio_PrivateKey(key_pem, pair, NULL, NULL, 0, NULL, NULL))
        return fail(error, ERROR_INTERNAL, "OpenSSL could not make a certificate.");
    *certificate = text_of(certificate_pem);
    *key = text_of(key_pem);
    return true;
}
