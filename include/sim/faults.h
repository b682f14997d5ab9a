/* The rules that say which requests go wrong. */
#pragma once

#include "sim/call.h"

typedef enum {
    FAULT_NONE,
    FAULT_LOST_REPLY,
    FAULT_DROP_REQUEST,
    FAULT_500_BEFORE,
    FAULT_500_AFTER,
    FAULT_500_LATE,
    FAULT_500_MIDWAY,
    FAULT_502_BEFORE,
    FAULT_502_AFTER,
    FAULT_CUT_OFF,
    FAULT_HALF_JSON,
    FAULT_429,
    FAULT_401,
    FAULT_409,
    FAULT_DELAY,
    FAULT_DELAY_BEFORE,
    FAULT_EMPTY_PAGE,
    FAULT_DEAD_CURSOR,
    FAULT_NEXT_PAGE_URL,
    FAULT_KINDS
} FaultKind;

extern const char *const fault_names[FAULT_KINDS];

typedef struct {
    FaultKind kind;
    cJSON *options; /* the caller's copy of the rule, or NULL */
} Fault;

Faults *faults_new(void);
void faults_free(Faults *faults);

/* Uses up the first rule that fits. `will_run` is false for a replay or a refusal. */
Fault faults_pick(Faults *faults, const Call *call, bool will_run);

bool fault_is_500(FaultKind kind);

/* Handlers of the control API. */
bool faults_add(Call *call);
bool faults_list(Call *call);
bool faults_clear(Call *call);
