#include "base/log.h"

#include "base/json_write.h"
#include "base/redact.h"

#include <stdatomic.h>
#include <stdio.h>
#include <time.h>

const char *const log_level_names[] = {"debug", "info", "warning", "error"};

static _Atomic LogLevel lowest_level = LOG_INFO;

void log_set_level(LogLevel lowest)
{
    lowest_level = lowest;
}

void log_line(LogLevel level, const char *message, ...)
{
    if (level < lowest_level)
        return;

    Millis now = clock_wall();
    struct tm parts;
    char time[sizeof "2027-01-31T23:59:59.999Z"];
    size_t size = strftime(time, sizeof time, "%FT%T", gmtime_r(&(time_t){now / SECOND}, &parts));
    g_snprintf(time + size, sizeof time - size, ".%03dZ", (int)(now % SECOND));
    g_autoptr(GString) line = json_new_object();
    json_put_string(line, "time", time);
    json_put_string(line, "level", log_level_names[level]);
    json_put_string(line, "message", message);

    va_list fields;
    va_start(fields, message);
    for (const char *name; (name = va_arg(fields, const char *));) {
        const char *value = va_arg(fields, const char *);
        if (value)
            json_put_string(line, name, value);
    }
    va_end(fields);
    g_string_append(line, "}\n");

    g_autoptr(GString) safe = redact_json(bytes_in(line));
    (void)fwrite(safe->str, 1, safe->len, stderr);
}
