/* Delivers stored reports to the folder and by e-mail: at least once, from any replica. */
#pragma once

#include "service/parts.h"

typedef struct Courier Courier;

/* The names of the channels that are set up. The array is the caller's. */
GPtrArray *courier_channels(const Config *config);

Courier *courier_start(Service *service);
void courier_stop(Courier *courier);
void courier_free(Courier *courier);
