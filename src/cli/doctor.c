#include "cli/doctor.h"

#include "base/json_write.h"
#include "base/log.h"
#include "base/redact.h"
#include "cli/actions.h"
#include "host/private_postgres.h"

#define NOTICEABLE_SKEW (5 * SECOND)

/* Two clocks that are each this far off still leave a webhook's signature in its five minutes. */
#define HARMFUL_SKEW (2 * MINUTE)

static const char *const status_names[] = {"ok", "skipped", "warning", "problem"};

void diagnose(Doctor *doctor, const char *check, CheckStatus status, const char *fix,
              const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_autofree char *message = redact_text(text);
    doctor->counts[status]++;
    if (!doctor->checks) {
        say("%-8s %-19s %s", status_names[status], check, message);
        if (fix)
            say("%-8s %-19s Fix: %s", "", "", fix);
        return;
    }
    json_begin_object(doctor->checks, NULL);
    json_put_string(doctor->checks, "check", check);
    json_put_string(doctor->checks, "status", status_names[status]);
    json_put_string(doctor->checks, "message", message);
    json_put_string(doctor->checks, "fix", fix);
    json_end_object(doctor->checks);
}

void diagnose_clock(Doctor *doctor, const char *check, const char *other, Millis lead)
{
    g_autofree char *gap = duration_text(ABS(lead) / SECOND);
    if (ABS(lead) <= NOTICEABLE_SKEW)
        diagnose(doctor, check, CHECK_OK, NULL, "This machine agrees with %s.", other);
    else
        diagnose(doctor, check, ABS(lead) > HARMFUL_SKEW ? CHECK_PROBLEM : CHECK_WARNING,
                 "Turn on NTP here and on the database's machine: timedatectl set-ntp true.",
                 "This machine is %s %s %s.", gap, lead > 0 ? "behind" : "ahead of", other);
}

static void examine(Doctor *doctor, Config *config)
{
    Error error = {0};
    g_autoptr(PrivatePostgres) postgres = NULL;
    /* Made here, it might belong to another user than the service's. */
    bool unmade = private_postgres_is_unmade(config);
    bool started = !unmade && private_postgres_start(config, true, &postgres, &error);
    DbPool *pool = started ? db_pool_new(config->database_url, 1, PLAN_EACH_TIME) : NULL;
    Db *db = pool ? db_acquire(pool, &error) : NULL;
    if (unmade)
        diagnose(doctor, "database", CHECK_SKIPPED, NULL,
                 "There is none in %s yet; `closeout serve` will make it.", config->data_dir);
    else if (!db)
        diagnose(doctor, "database", CHECK_PROBLEM,
                 "Start PostgreSQL, or correct CLOSEOUT_DATABASE_URL.", "%s", error.message);
    check_stripe(doctor, db ? check_database(doctor, db) : NULL);
    check_certificate(doctor);
    db_release(db);
    g_clear_pointer(&pool, db_pool_free);
}

static Outcome run_doctor(Invocation *invocation, Error *error G_GNUC_UNUSED)
{
    log_set_level(LOG_ERROR);
    g_autoptr(GString) out = json_new_object();
    json_begin_array(out, "checks");
    Doctor doctor = {invocation->config, .checks = invocation->json ? out : NULL};
    examine(&doctor, invocation->config);
    json_end_array(out);
    json_put_int(out, "problems", doctor.counts[CHECK_PROBLEM]);
    json_put_int(out, "warnings", doctor.counts[CHECK_WARNING]);
    if (invocation->json) {
        print_json(bytes_in(json_end_object(out)));
    } else {
        blank_line();
        say("Problems: %d. Warnings: %d.", doctor.counts[CHECK_PROBLEM],
            doctor.counts[CHECK_WARNING]);
    }
    return doctor.counts[CHECK_PROBLEM] ? OUTCOME_ATTENTION : OUTCOME_DONE;
}

const Action doctor_actions[] = {
    {"", NULL, "Check the database, the key, the clock, the certificate and the webhook endpoint",
     NULL, run_doctor, NEEDS_SETTINGS},
    {0}};
