/* Writes each scheduled report when it is due, oldest first. A unique key allows one for each
 * period; the lease only saves other replicas the work. */
#pragma once

#include "service/service.h"

typedef struct Timetable Timetable;

Timetable *timetable_start(Service *service);
void timetable_stop(Timetable *timetable);
void timetable_free(Timetable *timetable);
