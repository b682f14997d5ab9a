#include "base/log.h"
#include "sim/call.h"

#include <signal.h>

enum {
    EXIT_USAGE = 2
};

typedef struct {
    char *listen, *ca_file, *account;
    char **urls, **secrets;
} Options;

static void options_clear(Options *options)
{
    g_free(options->listen);
    g_free(options->ca_file);
    g_free(options->account);
    g_strfreev(options->urls);
    g_strfreev(options->secrets);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Options, options_clear)

static bool read_options(Options *options, int argc, char **argv)
{
    const GOptionEntry entries[] = {
        {"listen", 0, 0, G_OPTION_ARG_FILENAME, &options->listen,
         "Where to listen (http://127.0.0.1:0)", "URL"},
        {"webhook-url", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &options->urls,
         "Where to deliver events; may be repeated", "URL"},
        {"webhook-secret", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &options->secrets,
         "What to sign them with (whsec_sim); may be repeated", "SECRET"},
        {"ca-file", 0, 0, G_OPTION_ARG_FILENAME, &options->ca_file,
         "Certificates to trust for webhooks", "FILE"},
        {"account", 0, 0, G_OPTION_ARG_FILENAME, &options->account,
         "The account that keys belong to (acct_sim)", "ID"},
        G_OPTION_ENTRY_NULL,
    };
    g_autoptr(GOptionContext) parser = g_option_context_new(NULL);
    g_option_context_set_summary(parser, "A stand-in for Stripe, with scripted faults.");
    g_option_context_add_main_entries(parser, entries, NULL);
    g_autoptr(GError) error = NULL;
    if (!g_option_context_parse(parser, &argc, &argv, &error))
        g_printerr("closeout-sim: %s. Try --help.\n", error->message);
    else if (argc > 1)
        g_printerr("closeout-sim: Unexpected argument %s. Try --help.\n", argv[1]);
    return !error && argc <= 1;
}

static void set_webhook_list(Sim *sim, const char *name, char **values)
{
    if (!values)
        return;
    g_autoptr(cJSON) change = cJSON_CreateObject();
    tree_set(change, name,
             cJSON_CreateStringArray((const char *const *)values, (int)g_strv_length(values)));
    webhooks_configure(sim->webhooks, change);
}

static GString *refusal(unsigned status, const char *code, const char *message)
{
    g_autoptr(cJSON) error =
        error_new(status >= 500 ? "api_error" : "invalid_request_error", code, message);
    return error_body(error);
}

static bool serve(Sim *sim, const char *url, const sigset_t *stop_signals)
{
    HttpServerConfig config = {.name = "sim",
                               .url = url,
                               .threads = 2,
                               .max_body = 16 << 20,
                               .handle = sim_handle,
                               .refusal = refusal,
                               .context = sim};
    Error error = {0};
    HttpServer *server = http_server_start(&config, &error);
    if (!server) {
        log_error(error.message);
        return false;
    }
    log_info("listening", "listener", "sim", "url", http_server_url(server));
    int received;
    sigwait(stop_signals, &received);
    sim_hurry(sim);
    http_server_stop(server);
    return true;
}

int main(int argc, char **argv)
{
    g_auto(Options) options = {0};
    if (!read_options(&options, argc, argv))
        return EXIT_USAGE;

    /* Blocked before any thread starts, so that only sigwait sees them. */
    sigset_t stop_signals;
    sigemptyset(&stop_signals);
    sigaddset(&stop_signals, SIGINT);
    sigaddset(&stop_signals, SIGTERM);
    pthread_sigmask(SIG_BLOCK, &stop_signals, NULL);
    (void)signal(SIGPIPE, SIG_IGN);

    Sim *sim = sim_new(options.account ? options.account : "acct_sim", options.ca_file);
    set_webhook_list(sim, "urls", options.urls);
    set_webhook_list(sim, "secrets", options.secrets);
    bool served = serve(sim, options.listen ? options.listen : "http://127.0.0.1:0", &stop_signals);
    sim_free(sim);
    return served ? EXIT_SUCCESS : EXIT_FAILURE;
}
