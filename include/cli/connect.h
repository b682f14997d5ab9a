#pragma once

#include "cli/remote.h"
#include "config/config.h"

/* A client of the service at `url`, or if that is NULL, of the one that `closeout serve` runs with
 * these settings. Makes no file. */
Remote *connect_to_service(Config *config, const char *url, Error *error);
