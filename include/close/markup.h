/* What every report's page is written with. */
#pragma once

#include "close/model.h"

/* The HTML page runs and loads nothing. */
#define REPORT_PAGE_POLICY "default-src 'none'; style-src 'unsafe-inline'"

/* Escapes every argument, so that users' text stays text. */
void markup_put(GString *out, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* Everything up to the opening of the body. `style` names a file in src/close/assets. */
void markup_put_head(GString *out, const char *period, const char *style);

/* The rows of one of a view's tables, and what they leave out. */
void markup_put_rows(GString *out, const cJSON *table);
