/* A certificate for localhost, for when the user has given none. */
#pragma once

#include "base/error.h"

/* Gives PEM texts, which the caller frees. */
bool self_signed_make(char **certificate, char **key, Error *error);

/* Whether the two files belong together, and have a month left. */
bool self_signed_is_usable(const char *certificate_path, const char *key_path);
