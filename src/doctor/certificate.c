#include "host/certificate.h"
#include "config/settings.h"
#include "doctor/checks.h"
#include "host/data_folder.h"

#define EXPIRY_NOTICE (14 * DAY)

static const char check[] = "certificate";

static void check_dates(Doctor *doctor, const char *path, const CertificateFacts *facts)
{
    const char *fix = doctor->config->tls_cert ? "Renew it, then send SIGHUP to `closeout serve`."
                                               : "Send SIGHUP to `closeout serve`, to renew it.";
    Millis left = facts->not_after - clock_wall();
    g_autofree char *span = duration_text(ABS(left) / SECOND);
    if (facts->not_before > clock_wall())
        diagnose(doctor, check, CHECK_PROBLEM, "Correct this machine's clock, or wait.",
                 "%s is not valid yet.", path);
    else if (left <= 0)
        diagnose(doctor, check, CHECK_PROBLEM, fix, "%s expired %s ago.", path, span);
    else if (left < EXPIRY_NOTICE)
        diagnose(doctor, check, CHECK_WARNING, fix, "%s expires in %s.", path, span);
    else
        diagnose(doctor, check, CHECK_OK, NULL, "%s fits its key, and expires in %s.", path, span);
}

/* Gives whether it is self-signed. */
static bool check_files(Doctor *doctor, const char *path, const char *key_path)
{
    static const char fix[] = "Set CLOSEOUT_TLS_CERT and CLOSEOUT_TLS_KEY to a matching PEM pair.";
    CertificateFacts facts = {0};
    Error error = {0};
    if (!certificate_read_facts(path, key_path, &facts, &error))
        diagnose(doctor, check, CHECK_PROBLEM, fix, "%s", error.message);
    else if (!facts.fits_key)
        diagnose(doctor, check, CHECK_PROBLEM, fix, "%s is not the key of %s.", key_path, path);
    else
        check_dates(doctor, path, &facts);
    return facts.self_signed;
}

void check_certificate(Doctor *doctor)
{
    const Config *config = doctor->config;
    if (!config_serves_tls(config)) {
        diagnose(doctor, check, CHECK_SKIPPED, NULL, "No listener uses https.");
        return;
    }
    g_autofree char *own = data_folder_path(config, CERTIFICATE_FILE);
    g_autofree char *own_key = data_folder_path(config, PRIVATE_KEY_FILE);
    bool self_signed = true;
    if (config->tls_cert)
        self_signed = check_files(doctor, config->tls_cert, config->tls_key);
    else if (g_file_test(own, G_FILE_TEST_EXISTS))
        check_files(doctor, own, own_key);
    else
        diagnose(doctor, check, CHECK_SKIPPED, NULL,
                 "There is none yet; `closeout serve` will make a self-signed one.");

    Address webhook = listener_address(config->webhook_listen);
    /* A listener on loopback can only be behind a proxy, whose certificate Stripe sees instead. */
    if (self_signed && config->livemode && webhook.tls)
        diagnose(doctor, check, host_is_loopback(webhook.host) ? CHECK_WARNING : CHECK_PROBLEM,
                 "Set CLOSEOUT_TLS_CERT and CLOSEOUT_TLS_KEY to one from a public authority, or "
                 "end TLS at a proxy.",
                 "It is self-signed, and Stripe sends live webhooks only to a valid chain.");
}
