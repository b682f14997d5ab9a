/* What Closeout makes for itself in its data folder, each file readable by its owner alone. */
#pragma once

#include "base/error.h"
#include "config/config.h"

#define CERTIFICATE_FILE "tls.crt"
#define PRIVATE_KEY_FILE "tls.key"

/* The caller frees it. */
char *data_folder_path(const Config *config, const char *name);

bool data_folder_create(const Config *config, Error *error);

/* Where `config` has no API token, gives it the folder's, making it if need be. */
bool data_folder_supply_token(Config *config, Error *error);

/* Gives `config` the folder's API token, but never makes one. */
bool data_folder_read_token(Config *config, Error *error);

/* Where `config` has an https listener and no certificate, gives it the folder's self-signed one,
 * making it if it is missing or about to expire. */
bool data_folder_supply_certificate(Config *config, Error *error);
