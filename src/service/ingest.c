#include "service/ingest.h"

#include "base/log.h"
#include "base/metrics.h"
#include "service/identity.h"
#include "service/ledger.h"
#include "stripe/signature.h"

#include <stdatomic.h>

/* Anyone can send a bad signature, so that must not be a way to fill the log. */
#define COMPLAINT_PAUSE (10 * SECOND)

struct Ingest {
    _Atomic Millis last_accepted, last_complaint;
    Millis last_reported;
};

typedef struct {
    Entry entry;
    Service *service;
    const Event *event;
    Ingested done;
    void *context;
} Delivery;

Ingest *ingest_new(void)
{
    return g_new0(Ingest, 1);
}

void ingest_free(Ingest *ingest)
{
    g_free(ingest);
}

static const char *outcome_of(const Delivery *delivery)
{
    if (delivery->entry.error.kind != ERROR_NONE)
        return "unavailable";
    if (delivery->event->livemode != delivery->service->config->livemode)
        return "other_mode";
    return delivery->event->stored ? "stored" : "duplicate";
}

static void finish(Entry *entry)
{
    Delivery *delivery = (Delivery *)entry;
    bool committed = entry->error.kind == ERROR_NONE;
    metrics_add(METRIC_WEBHOOKS, outcome_of(delivery), 1);
    if (committed)
        delivery->service->ingest->last_accepted = clock_now();
    else
        entry->error.kind = ERROR_UNAVAILABLE;
    delivery->done(committed ? NULL : &entry->error, delivery->context);
    evidence_free(entry->evidence);
    g_free(delivery);
}

static void complain(Ingest *ingest, const Error *error)
{
    metrics_add(METRIC_WEBHOOKS, "bad_signature", 1);
    if (ingest->last_complaint && clock_steady() - ingest->last_complaint < COMPLAINT_PAUSE)
        return;
    ingest->last_complaint = clock_steady();
    log_warning("a webhook was refused", "error", error->message);
}

void ingest_webhook(Service *service, const char *signature, Bytes body, Ingested done,
                    void *context)
{
    Error error = {0};
    if (!signature_check(signature, body, credentials_of(service)->webhook_secrets, clock_wall(),
                         &error)) {
        complain(service->ingest, &error);
        done(&error, context);
        return;
    }
    Evidence *evidence = evidence_new();
    Origin origin = origin_of(service, evidence, SOURCE_WEBHOOK, OWN_ACCOUNT, NULL);
    Delivery *delivery = g_new(Delivery, 1);
    *delivery = (Delivery){.entry = {.evidence = evidence, .done = finish},
                           .service = service,
                           .event = observe_event(&origin, observe_keep(evidence, body)),
                           .done = done,
                           .context = context};
    ledger_submit(service->ledger, &delivery->entry);
}

bool ingest_report_activity(Ingest *ingest, Db *db, Error *error)
{
    Millis accepted = ingest->last_accepted;
    if (accepted == ingest->last_reported)
        return true;
    if (!db_query(db, "installation/note_webhook", DB_ARGS(db_time(accepted)), error))
        return false;
    ingest->last_reported = accepted;
    return true;
}
