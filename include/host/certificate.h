/* Reading and making PEM certificates. */
#pragma once

#include "base/clock.h"
#include "base/error.h"

typedef struct {
    Millis not_before, not_after;
    bool self_signed;
    bool fits_key;
} CertificateFacts;

bool certificate_read_facts(const char *path, const char *key_path, CertificateFacts *facts,
                            Error *error);

/* Its public key, in the form that HttpClientConfig pins. The caller frees it. */
char *certificate_pin(const char *path, Error *error);

/* Makes a certificate for localhost and its key, as PEM texts that the caller frees. */
bool certificate_make_self_signed(char **certificate, char **key, Error *error);
