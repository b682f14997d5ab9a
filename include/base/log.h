#pragma once

#include <glib.h>

typedef enum {
    LOG_DEBUG,
    LOG_INFO,
    LOG_WARNING,
    LOG_ERROR,
} LogLevel;

extern const char *const log_level_names[LOG_ERROR + 1];

void log_set_level(LogLevel lowest);

/* Writes one JSON line to standard error, with secrets blanked. After the message come pairs of
 * field name and string value; a NULL value leaves its field out. */
void log_line(LogLevel level, const char *message, ...) G_GNUC_NULL_TERMINATED;

#define log_debug(...) log_line(LOG_DEBUG, __VA_ARGS__, NULL)
#define log_info(...) log_line(LOG_INFO, __VA_ARGS__, NULL)
#define log_warning(...) log_line(LOG_WARNING, __VA_ARGS__, NULL)
#define log_error(...) log_line(LOG_ERROR, __VA_ARGS__, NULL)
