#include "http/listeners.h"

#include "base/log.h"
#include "http/errors.h"
#include "http/gateway.h"
#include "http/gateway_replies.h"
#include "http/webhooks.h"

enum {
    MEBIBYTE = 1024 * 1024,
    MAX_WEBHOOK_BODY = 8 * MEBIBYTE,
    MAX_API_BODY = 4 * MEBIBYTE,
    MAX_GATEWAY_BODY = MEBIBYTE,
    MAX_HELD_BODIES = 64 * MEBIBYTE, /* on each listener */
    MAX_THREADS = 8,                 /* likewise */
};

struct Listeners {
    Service *service;
    WebhookListener webhooks;
    Api *api;
    Gateway *gateway;
    GPtrArray *servers;
};

/* Does nothing if `setting` gives no address. */
static bool listen_on(Listeners *listeners, const char *setting, HttpServerConfig config,
                      Error *error)
{
    if (!config.url)
        return true;
    config.threads = CLAMP(g_get_num_processors() / 2, 1, MAX_THREADS);
    config.max_held = MAX_HELD_BODIES;
    HttpServer *server = http_server_start(&config, error);
    if (!server)
        return fail_param(error, setting, "%s: %s", setting, error->message);
    g_ptr_array_add(listeners->servers, server);
    log_info("listening", "listener", config.name, "url", http_server_url(server));
    return true;
}

Listeners *listeners_start(Service *service, const Config *config, Error *error)
{
    Listeners *listeners = g_new0(Listeners, 1);
    listeners->service = service;
    listeners->api = api_new(service);
    listeners->gateway = gateway_new(service);
    listeners->webhooks = (WebhookListener){service, listeners->api};
    listeners->servers = g_ptr_array_new();

    HttpServerConfig webhooks = {.name = "webhook",
                                 .url = config->webhook_listen,
                                 .max_body = MAX_WEBHOOK_BODY,
                                 .handle = webhooks_handle,
                                 .refusal = error_refusal,
                                 .context = &listeners->webhooks};
    HttpServerConfig gateway = {.name = "gateway",
                                .url = config->gateway_listen,
                                .max_body = MAX_GATEWAY_BODY,
                                .handle = gateway_handle,
                                .refusal = gateway_refusal,
                                .context = listeners->gateway};
    HttpServerConfig api = {.name = "api",
                            .url = config->api_listen,
                            .max_body = MAX_API_BODY,
                            .handle = api_handle,
                            .refusal = error_refusal,
                            .context = listeners->api};
    if (listen_on(listeners, "CLOSEOUT_WEBHOOK_LISTEN", webhooks, error) &&
        listen_on(listeners, "CLOSEOUT_GATEWAY_LISTEN", gateway, error) &&
        listen_on(listeners, "CLOSEOUT_API_LISTEN", api, error))
        return listeners;
    listeners_stop(listeners);
    return NULL;
}

void listeners_stop(Listeners *listeners)
{
    EACH (HttpServer, server, listeners->servers)
        http_server_quiesce(server);
    api_close(listeners->api);
    service_drain(listeners->service);
    EACH (HttpServer, server, listeners->servers)
        http_server_stop(server);
    g_ptr_array_unref(listeners->servers);
    gateway_free(listeners->gateway);
    api_free(listeners->api);
    g_free(listeners);
}
