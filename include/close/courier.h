/* Delivers stored reports by each channel: at least once, from any replica. */
#pragma once

#include "close/plan.h"

typedef struct Courier Courier;

Courier *courier_start(const Config *config, DbPool *pool);
void courier_stop(Courier *courier);
void courier_free(Courier *courier);
