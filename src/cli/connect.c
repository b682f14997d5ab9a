#include "cli/connect.h"

#include "config/settings.h"
#include "host/data_folder.h"

static bool check_url(const char *url, Error *error)
{
    g_autoptr(GUri) uri = parse_web_url(url);
    return (uri && !g_uri_get_userinfo(uri) && !g_uri_get_query(uri) && !g_uri_get_fragment(uri)) ||
           fail(error, ERROR_INVALID, "--url takes an address such as https://closeout.example.");
}

Remote *connect_to_service(Config *config, const char *url, Error *error)
{
    if ((url && !check_url(url, error)) ||
        (!config->api_token && !data_folder_read_token(config, error)))
        return NULL;
    if (url)
        return remote_new(url, config->api_token, config->ca_file, NULL, error);

    Address address = listener_address(config->api_listen);
    if (same(address.host, "0.0.0.0") || same(address.host, "::"))
        g_strlcpy(address.host, *address.host == ':' ? "::1" : "127.0.0.1", sizeof address.host);
    g_autofree char *own_url = address_url(&address);
    g_autofree char *self_signed = data_folder_path(config, CERTIFICATE_FILE);
    const char *certificate = config->tls_cert ? config->tls_cert : self_signed;
    bool pinned = address.tls && g_file_test(certificate, G_FILE_TEST_EXISTS);
    return remote_new(own_url, config->api_token, config->ca_file, pinned ? certificate : NULL,
                      error);
}
