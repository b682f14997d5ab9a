/* A stored report, in each of its formats. */
#pragma once

#include "close/markup.h"
#include "close/model.h"

/* Appends a CSV cell that no spreadsheet takes for a formula, a number or a date. */
void csv_put_text(GString *out, const char *text);

typedef enum {
    FORMAT_JSON,
    FORMAT_CSV,
    FORMAT_HTML,
    FORMAT_VIEW, /* close/view.h */
} Format;

/* Each name is also the format's file extension. */
extern const char *const format_names[FORMAT_VIEW + 1];
extern const char *const format_content_types[FORMAT_VIEW + 1];

/* The caller frees each. */
GString *report_render(const Report *report, Format format);
char *report_file_name(const Report *report, Format format);

/* What report_render is made of. */
void report_put_csv(const Report *report, GString *out);
void report_put_html(const Report *report, GString *out);
