#include "cli/self_signed.h"

#include "cli/certificate_facts.h"

#include <openssl/pem.h>
#include <openssl/x509v3.h>

#define LIFETIME (825 * DAY)

G_DEFINE_AUTOPTR_CLEANUP_FUNC(X509, X509_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(X509_EXTENSION, X509_EXTENSION_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(EVP_PKEY, EVP_PKEY_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BIO, BIO_free_all)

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
           X509_gmtime_adj(X509_getm_notAfter(certificate), LIFETIME / SECOND) &&
           X509_NAME_add_entry_by_txt(name, "CN", MBSTRING_ASC, (const unsigned char *)"localhost",
                                      -1, -1, 0) &&
           X509_set_issuer_name(certificate, name) && X509_set_pubkey(certificate, key) &&
           X509_add_ext(certificate, hosts, -1) && X509_sign(certificate, key, EVP_sha256());
}

bool self_signed_make(char **certificate, char **key, Error *error)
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
