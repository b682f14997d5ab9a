#include "cli/connect.h"

#include "cli/data_folder.h"
#include "net/address.h"

static bool supply_token(Config *config, Error *error)
{
    g_autofree char *path = g_build_filename(config->data_dir, API_TOKEN_FILE, NULL);
    if (config->api_token || g_file_test(path, G_FILE_TEST_EXISTS))
        return data_folder_supply_token(config, false, error);
    return fail(error, ERROR_UNAVAILABLE,
                "There is no token in %s that this user can read. Start `closeout serve`, or run "
                "this as its user and with its settings, or set CLOSEOUT_API_TOKEN.",
                config->data_dir);
}

static bool check_url(const char *url, Error *error)
{
    g_autoptr(GUri) uri = g_uri_parse(url, G_URI_FLAGS_NONE, NULL);
    const char *scheme = uri ? g_uri_get_scheme(uri) : NULL;
    return ((same(scheme, "http") || same(scheme, "https")) && g_uri_get_host(uri) &&
            !g_uri_get_userinfo(uri) && !g_uri_get_query(uri) && !g_uri_get_fragment(uri)) ||
           fail(error, ERROR_INVALID, "--url takes an address such as https://closeout.example.");
}

Remote *connect_to_service(Config *config, const char *url, Error *error)
{
    if ((url && !check_url(url, error)) || !supply_token(config, error))
        return NULL;
    if (url)
        return remote_new(url, config->api_token, config->ca_file, NULL, error);

    Address address;
    if (!address_parse(config->api_listen, &address, error))
        return NULL;
    if (same(address.host, "0.0.0.0") || same(address.host, "::"))
        g_strlcpy(address.host, *address.host == ':' ? "::1" : "127.0.0.1", sizeof address.host);
    g_autofree char *own_url = address_url(&address);
    g_autofree char *self_signed = g_build_filename(config->data_dir, CERTIFICATE_FILE, NULL);
    const char *certificate = config->tls_cert ? config->tls_cert : self_signed;
    bool pinned = address.tls && g_file_test(certificate, G_FILE_TEST_EXISTS);
    return remote_new(own_url, config->api_token, config->ca_file, pinned ? certificate : NULL,
                      error);
}
