/* A stored report, in each of its formats. */
#pragma once

#include "base/json.h"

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

typedef struct {
    const char *model; /* borrowed */
    cJSON *tree;       /* its numbers keep their spelling */
    GTimeZone *zone;
} Report;

Report *report_open(const char *model, Error *error);
void report_free(Report *report);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Report, report_free)

GString *report_render(const Report *report, Format format);

/* The caller frees each of these. */
char *report_time(const Report *report, int64_t second, const char *format);
char *report_period(const Report *report);  /* "31 January 2027", in ASCII and without the zone */
char *report_verdict(const Report *report); /* "Ready to close", or how much stands in the way */
char *report_file_name(const Report *report, Format format);
