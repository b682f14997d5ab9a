#pragma once

#include "base/json.h"

/* Prints a report's verdict and totals, for people. */
void print_report_summary(const cJSON *report);
