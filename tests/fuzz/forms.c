/* The input is read as a form, and as a path at Stripe. */
#include "base/json.h"
#include "base/json_write.h"
#include "fuzz.h"
#include "stripe/form.h"
#include "stripe/route.h"

#include <curl/curl.h>

#define STRIPE "https://stripe.invalid"

static void check_form(Bytes form)
{
    Error error = {0};
    g_autoptr(cJSON) params = form_decode(form, &error);
    if (!params) {
        holds(error.kind == ERROR_INVALID && is_text(bytes_of(error.message)) &&
              is_text(bytes_of(error.param)));
        return;
    }
    /* The parameters are stored as JSON, and read back from it. */
    g_autoptr(GString) stored = g_string_new(NULL);
    json_put_canonical(stored, NULL, params);
    g_autoptr(cJSON) reread = json_parse_input(bytes_in(stored), &error);
    holds(reread);

    /* The gateway swaps the stamp, and the caller cannot keep it from doing so. */
    g_autoptr(GString) stamped = g_string_new(NULL);
    form_copy_without(stamped, form, "metadata[stamp]");
    form_add(stamped, "metadata[stamp]", "op_1 &=+%");
    g_autoptr(cJSON) sent = form_decode(bytes_in(stamped), &error);
    holds(!sent || same(json_string(json_get(sent, "metadata"), "stamp"), "op_1 &=+%"));
}

static void check_path(const char *path)
{
    if (!path_is_stripes(path))
        return;
    /* libcurl would send it to the same host, unchanged. */
    g_autofree char *address = g_strconcat(STRIPE, path, NULL);
    CURLU *url = curl_url();
    char *understood = NULL;
    holds(curl_url_set(url, CURLUPART_URL, address, 0) == CURLUE_OK);
    holds(curl_url_get(url, CURLUPART_PATH, &understood, 0) == CURLUE_OK);
    holds(g_ascii_strcasecmp(understood, path) == 0);
    curl_free(understood);
    curl_url_cleanup(url);

    static const char *const methods[] = {"POST", "DELETE"};
    for (size_t i = 0; i < G_N_ELEMENTS(methods); i++) {
        Route route = route_of(methods[i], path);
        g_autofree char *target = route.target_id;
        holds((route.kind == CALL_OTHER) == !route.resource);
        holds(target || route.kind == CALL_OTHER || route.kind == CALL_CREATE);
        holds(!target || (*target && !strchr(target, '/') && is_text(bytes_of(target))));
    }
}

int LLVMFuzzerTestOneInput(const char *data, size_t size)
{
    check_form((Bytes){data, size});
    g_autofree char *path = g_strndup(data, size);
    check_path(path);
    return 0;
}
