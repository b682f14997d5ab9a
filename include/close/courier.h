/* Delivers stored reports by each channel: at least once, from any replica. */
#pragma once

#include "service/service.h"

typedef struct Courier Courier;

Courier *courier_start(Service *service);
void courier_stop(Courier *courier);
void courier_free(Courier *courier);
