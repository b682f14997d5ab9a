/* Webhooks, from their raw bytes to their commit. */
#pragma once

#include "config/config.h"
#include "store/db.h"

typedef struct Committer Committer;
typedef struct Identity Identity;
typedef struct Ingest Ingest;

Ingest *ingest_new(const Config *config, const Identity *identity, Committer *committer);
void ingest_free(Ingest *ingest);

/* `error` is NULL once the event is committed. Called once, on any thread. */
typedef void (*Ingested)(const Error *error, void *context);
void ingest_webhook(Ingest *ingest, const char *signature, Bytes body, Ingested done,
                    void *context);

/* Tells the database when this replica last took a webhook, if that has changed. */
bool ingest_report_activity(Ingest *ingest, Db *db, Error *error);
