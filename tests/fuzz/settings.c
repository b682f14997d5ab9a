/* The input is a config file. */
#include "config/settings.h"
#include "config/file.h"
#include "fuzz.h"
#include "net/address.h"

#include <curl/curl.h>

#define PLANTED "plantedByTheFuzzer"

/* Not those that name a file, which would be opened. */
static bool is_known(const char *name)
{
    for (const Setting *setting = settings; setting->name; setting++) {
        if (same(setting->name, name))
            return !g_str_has_suffix(name, "_FILE") && !strstr(name, "_TLS_");
    }
    return false;
}

/* The same file, saved on Windows with spaces after each line, means the same. */
static void check_line_ends(const char *text, GHashTable *values)
{
    Error error = {0};
    g_autoptr(GString) saved = g_string_new(text);
    g_string_replace(saved, "\n", " \t\r\n", 0);
    g_autoptr(GHashTable) others = config_parse(bytes_in(saved), "file", is_known, &error);
    holds(others && g_hash_table_size(others) == g_hash_table_size(values));
    GHashTableIter each;
    g_hash_table_iter_init(&each, values);
    for (void *name, *value; g_hash_table_iter_next(&each, &name, &value);)
        holds(same(value, g_hash_table_lookup(others, name)));
}

/* As libcurl reads the address, the API key is never sent to another machine in the clear. */
static void check_api_base(const char *base)
{
    CURLU *url = curl_url();
    char *scheme = NULL;
    char *host = NULL;
    if (curl_url_set(url, CURLUPART_URL, base, 0) == CURLUE_OK) {
        curl_url_get(url, CURLUPART_SCHEME, &scheme, 0);
        curl_url_get(url, CURLUPART_HOST, &host, 0);
        holds(same(scheme, "https") || host_is_loopback(g_strstrip(g_strdelimit(host, "[]", ' '))));
    }
    curl_free(scheme);
    curl_free(host);
    curl_url_cleanup(url);
}

static void check_loading(GHashTable *values)
{
    Error error = {0};
    char *key = g_hash_table_lookup(values, "STRIPE_API_KEY");
    g_hash_table_insert(values, g_strdup("STRIPE_API_KEY"),
                        g_strconcat(key ? key : "sk_test_", PLANTED, NULL));
    g_autoptr(Config) config = settings_load(values, false, &error);
    if (!config) {
        holds(error.kind == ERROR_INVALID && *error.param && !strstr(error.message, PLANTED));
        return;
    }
    holds(config->settle_after >= SECOND && config->stripe_rate > 0 && config->database_url);
    holds(!strpbrk(config->stripe_api_key, "\r\n "));
    holds(!config->stripe_version || !strpbrk(config->stripe_version, "\r\n "));
    check_api_base(config->stripe_api_base);
}

int LLVMFuzzerTestOneInput(const char *data, size_t size)
{
    if (!is_text((Bytes){data, size}))
        return 0; /* read_text_file refuses it */
    Error error = {0};
    g_autofree char *text = g_strndup(data, size);
    g_autoptr(GHashTable) values = config_parse(bytes_of(text), "file", is_known, &error);
    if (!values) {
        holds(g_str_has_prefix(error.message, "file, line "));
        return 0;
    }
    check_line_ends(text, values);
    check_loading(values);
    return 0;
}
