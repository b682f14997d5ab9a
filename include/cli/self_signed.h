/* A certificate for localhost, for when the user has given none. */
#pragma once

#include "base/error.h"

/* Gives PEM texts, which the caller frees. */
bool self_signed_make(char **certificate, char **key, Error *error);
