/* Writes each scheduled report when it is due, oldest first. A unique key allows one for each
 * period; the lease only saves other replicas the work. */
#pragma once

#include "close/balance_reader.h"

typedef struct Timetable Timetable;

Timetable *timetable_start(const ReportsConfig *config, BalanceReader *reader);
void timetable_stop(Timetable *timetable);
void timetable_free(Timetable *timetable);
