#pragma once

#include "base/json.h"

/* Prints a report's verdict, balances, exceptions and main tables, from its format "view". */
void print_report_summary(const cJSON *view);
