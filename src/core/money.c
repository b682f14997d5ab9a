#include "core/money.h"

#include "base/bytes.h"

#include <inttypes.h>

/* Stripe's table, which is not ISO 4217's: it sends ISK and UGX with two decimals. */
static const char *const without_decimals[] = {"bif", "clp", "djf", "gnf", "jpy",
                                               "kmf", "krw", "mga", "pyg", "rwf",
                                               "vnd", "vuv", "xaf", "xof", "xpf"};
static const char *const with_three_decimals[] = {"bhd", "jod", "kwd", "omr", "tnd"};

int money_decimals(const char *currency)
{
    g_autofree char *code = currency ? g_ascii_strdown(currency, -1) : NULL;
    if (name_index(without_decimals, G_N_ELEMENTS(without_decimals), code) >= 0)
        return 0;
    return name_index(with_three_decimals, G_N_ELEMENTS(with_three_decimals), code) >= 0 ? 3 : 2;
}

char *money_format(int64_t amount, const char *currency)
{
    g_autofree char *digits = g_strdup_printf("%" PRId64, amount);
    return money_format_digits(digits, currency);
}

char *money_format_digits(const char *amount, const char *currency)
{
    if (!currency)
        return g_strconcat(amount, " minor units", NULL);
    gssize decimals = money_decimals(currency);
    gssize sign = *amount == '-';
    GString *text = g_string_new(amount);
    while ((gssize)text->len - sign <= decimals)
        g_string_insert_c(text, sign, '0');
    if (decimals > 0)
        g_string_insert_c(text, (gssize)text->len - decimals, '.');
    return g_string_free(text, false);
}
