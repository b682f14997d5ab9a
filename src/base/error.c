#include "base/error.h"

/* Cutting text to length can split a character, and PostgreSQL would refuse to store the rest. */
static void mend(char *text)
{
    while (!g_utf8_validate(text, -1, (const char **)&text))
        *text = '?';
}

G_GNUC_PRINTF(3, 0)
static void fill(Error *error, ErrorKind kind, const char *format, va_list arguments)
{
    /* The new error is built in a copy, because an argument may be the message that it replaces. */
    Error filled = {.kind = kind};
    g_vsnprintf(filled.message, sizeof filled.message, format, arguments);
    mend(filled.message);
    *error = filled;
}

bool fail(Error *error, ErrorKind kind, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    fill(error, kind, format, arguments);
    va_end(arguments);
    return false;
}

bool fail_param(Error *error, const char *param, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    fill(error, ERROR_INVALID, format, arguments);
    va_end(arguments);
    g_strlcpy(error->param, param, sizeof error->param);
    mend(error->param);
    return false;
}

bool fail_conflict(Error *error, const char *code, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    fill(error, ERROR_CONFLICT, format, arguments);
    va_end(arguments);
    error->code = code;
    return false;
}
