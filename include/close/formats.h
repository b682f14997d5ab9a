/* A stored report, in each of its formats. */
#pragma once

#include "close/model.h"

/* Appends a CSV cell that no spreadsheet takes for a formula, a number or a date. */
void csv_put_text(GString *out, const char *text);

typedef enum {
    FORMAT_JSON,
    FORMAT_CSV,
    FORMAT_HTML,
} Format;

/* The HTML page runs and loads nothing. */
#define REPORT_PAGE_POLICY "default-src 'none'; style-src 'unsafe-inline'"

/* Each name is also the format's file extension. */
extern const char *const format_names[FORMAT_HTML + 1];
extern const char *const format_content_types[FORMAT_HTML + 1];

/* The caller frees each. */
GString *report_render(const Report *report, Format format);
char *report_file_name(const Report *report, Format format);

/* What report_render is made of: csv.c, html.c, and chart.c for the page's SVG figure. */
void report_put_csv(const Report *report, GString *out);
void report_put_html(const Report *report, GString *out);
void report_put_chart(const Report *report, GString *out);
