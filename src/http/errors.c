#include "http/errors.h"

#include "base/json_write.h"
#include "base/redact.h"

static const struct {
    unsigned status;
    const char *code;
} by_kind[] = {
    [ERROR_NONE] = {500, "internal_error"},     [ERROR_INVALID] = {400, "invalid_request"},
    [ERROR_NOT_FOUND] = {404, "not_found"},     [ERROR_CONFLICT] = {409, "conflict"},
    [ERROR_UNAVAILABLE] = {503, "unavailable"}, [ERROR_CONTENDED] = {503, "unavailable"},
    [ERROR_INTERNAL] = {500, "internal_error"},
};

unsigned error_status(const Error *error)
{
    return by_kind[error->kind].status;
}

const char *error_code(const Error *error)
{
    return error->code ? error->code : by_kind[error->kind].code;
}

GString *error_begin_json(const char *code, const char *message, const char *param)
{
    g_autofree char *safe = redact_text(message);
    GString *out = json_new_object();
    json_begin_object(out, "error");
    json_put_string(out, "code", code);
    json_put_string(out, "message", safe);
    json_put_string(out, "param", param && *param ? param : NULL);
    return out;
}

GString *error_refusal(unsigned status, const char *code, const char *message)
{
    (void)status;
    return json_end_object(json_end_object(error_begin_json(code, message, NULL)));
}
