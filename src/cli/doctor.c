#include "doctor/doctor.h"

#include "base/json_write.h"
#include "base/log.h"
#include "cli/actions.h"

static const char *const status_names[] = {"ok", "skipped", "warning", "problem"};

static void print_diagnosis(const Diagnosis *diagnosis, void *context G_GNUC_UNUSED)
{
    say("%-8s %-19s %s", status_names[diagnosis->status], diagnosis->check, diagnosis->message);
    if (diagnosis->fix)
        say("%-8s %-19s Fix: %s", "", "", diagnosis->fix);
}

static DoctorSummary examine_for_people(Config *config)
{
    DoctorSummary summary = doctor_examine(config, print_diagnosis, NULL);
    blank_line();
    say("Problems: %d. Warnings: %d.", summary.problems, summary.warnings);
    return summary;
}

static void put_diagnosis(const Diagnosis *diagnosis, void *out)
{
    json_begin_object(out, NULL);
    json_put_string(out, "check", diagnosis->check);
    json_put_string(out, "status", status_names[diagnosis->status]);
    json_put_string(out, "message", diagnosis->message);
    json_put_string(out, "fix", diagnosis->fix);
    json_end_object(out);
}

static DoctorSummary examine_for_scripts(Config *config)
{
    g_autoptr(GString) out = json_new_object();
    json_begin_array(out, "checks");
    DoctorSummary summary = doctor_examine(config, put_diagnosis, out);
    json_end_array(out);
    json_put_int(out, "problems", summary.problems);
    json_put_int(out, "warnings", summary.warnings);
    print_json(bytes_in(json_end_object(out)));
    return summary;
}

static Outcome run_doctor(Invocation *invocation, Error *error G_GNUC_UNUSED)
{
    log_set_level(LOG_ERROR);
    DoctorSummary summary = invocation->json ? examine_for_scripts(invocation->config)
                                             : examine_for_people(invocation->config);
    return summary.problems ? OUTCOME_ATTENTION : OUTCOME_DONE;
}

const Action doctor_actions[] = {
    {"", NULL, "Check the database, the key, the clock, the certificate and the webhook endpoint",
     NULL, run_doctor, NEEDS_SETTINGS},
    {0}};
