#include "http/listeners.h"

#include "base/log.h"
#include "http/errors.h"
#include "http/gateway.h"
#include "http/webhooks.h"

enum {
    MEBIBYTE = 1024 * 1024,
    MAX_WEBHOOK_BODY = 8 * MEBIBYTE,
    MAX_API_BODY = 4 * MEBIBYTE,
    MAX_GATEWAY_BODY = MEBIBYTE,
    MAX_HELD_BODIES = 64 * MEBIBYTE, /* on each listener */
    MAX_LISTENERS = 3,
    MAX_WEBHOOK_THREADS = 8,
};

struct Listeners {
    Service *service;
    WebhookListener webhooks;
    Api *api;
    Gateway *gateway;
    HttpServer *servers[MAX_LISTENERS];
};

static bool start_one(HttpServer **server, const HttpServerConfig *config, const char *setting,
                      Error *error)
{
    if (!config->url)
        return true;
    *server = http_server_start(config, error);
    if (!*server)
        return fail_param(error, setting, "%s: %s", setting, error->message);
    log_info("listening", "listener", config->name, "url", http_server_url(*server));
    return true;
}

Listeners *listeners_start(Service *service, const Config *config, Error *error)
{
    Listeners *listeners = g_new0(Listeners, 1);
    listeners->service = service;
    listeners->api = api_new(service);
    listeners->gateway = gateway_new(service);
    listeners->webhooks = (WebhookListener){service, listeners->api};

    unsigned threads = CLAMP(g_get_num_processors() / 2, 1, MAX_WEBHOOK_THREADS);
    HttpServerConfig webhooks = {.name = "webhook",
                                 .url = config->webhook_listen,
                                 .threads = threads,
                                 .max_body = MAX_WEBHOOK_BODY,
                                 .max_held = MAX_HELD_BODIES,
                                 .handle = webhooks_handle,
                                 .refusal = error_refusal,
                                 .context = &listeners->webhooks};
    HttpServerConfig gateway = {.name = "gateway",
                                .url = config->gateway_listen,
                                .threads = threads,
                                .max_body = MAX_GATEWAY_BODY,
                                .max_held = MAX_HELD_BODIES,
                                .handle = gateway_handle,
                                .refusal = gateway_refusal,
                                .context = listeners->gateway};
    HttpServerConfig api = {.name = "api",
                            .url = config->api_listen,
                            .threads = threads,
                            .max_body = MAX_API_BODY,
                            .max_held = MAX_HELD_BODIES,
                            .handle = api_handle,
                            .refusal = error_refusal,
                            .context = listeners->api};
    if (start_one(&listeners->servers[0], &webhooks, "CLOSEOUT_WEBHOOK_LISTEN", error) &&
        start_one(&listeners->servers[1], &gateway, "CLOSEOUT_GATEWAY_LISTEN", error) &&
        start_one(&listeners->servers[2], &api, "CLOSEOUT_API_LISTEN", error))
        return listeners;
    listeners_stop(listeners);
    return NULL;
}

void listeners_stop(Listeners *listeners)
{
    for (int i = 0; i < MAX_LISTENERS; i++) {
        if (listeners->servers[i])
            http_server_quiesce(listeners->servers[i]);
    }
    api_close(listeners->api);
    service_drain(listeners->service);
    for (int i = 0; i < MAX_LISTENERS; i++) {
        if (listeners->servers[i])
            http_server_stop(listeners->servers[i]);
    }
    gateway_free(listeners->gateway);
    api_free(listeners->api);
    g_free(listeners);
}
