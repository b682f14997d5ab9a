#include "close/section_json.h"

#include "core/evidence.h"

void section_begin(GString *out, const char *name, int64_t total)
{
    json_begin_object(out, name);
    json_put_int(out, "total", total);
}

void section_end(GString *out, GString *items)
{
    json_put_raw(out, "data", bytes_in(json_end_array(items)));
    json_end_object(out);
}

void json_put_amount(GString *out, const char *key, int64_t amount)
{
    if (amount == NO_AMOUNT)
        json_put_null(out, key);
    else
        json_put_int(out, key, amount);
}

void json_put_account(GString *out, const char *key, const char *account)
{
    json_put_string(out, key, *account ? account : NULL);
}
