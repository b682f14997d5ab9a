/* Checks an installation from the outside. It writes nothing to the database or to Stripe. */
#pragma once

#include "config/config.h"

typedef enum {
    CHECK_OK,
    CHECK_SKIPPED,
    CHECK_WARNING,
    CHECK_PROBLEM,
} CheckStatus;

typedef struct {
    const char *check;
    CheckStatus status;
    const char *message; /* with any secret blanked */
    const char *fix;     /* NULL unless it is a warning or a problem */
} Diagnosis;

typedef struct {
    int warnings, problems;
} DoctorSummary;

typedef void (*DiagnosisVisitor)(const Diagnosis *diagnosis, void *context);

/* Hands over each diagnosis as soon as it is made. If `config` names no database, it gets the
 * address of the private one. */
DoctorSummary doctor_examine(Config *config, DiagnosisVisitor visit, void *context);
